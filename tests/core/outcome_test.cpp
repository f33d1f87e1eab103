#include <doctest/doctest.h>

#include <gameframe/core/outcome.hpp>

using namespace gameframe;

namespace {

constexpr Teams opposite_seats(4, [](Seat seat) { return seat.number() % 2; });
constexpr Teams all_together(3, [](Seat) { return 7; });

std::string values_of(const Outcome& outcome, int seats) {
    std::string text;
    for (int seat = 0; seat < seats; ++seat) text += to_string(outcome.value(Seat(seat))).front();
    return text;
}

}  // namespace

TEST_CASE("points are kept whole, however large") {
    const Outcome alone = Outcome::scored({65'536});
    CHECK(alone.won(Seat(0)));
    CHECK(alone.points(Seat(0)) == 65'536);
    CHECK(alone.lead(Seat(0)) == 65'536);

    const Outcome three = Outcome::scored({50'000, -2'000'000'000, 2'000'000'000});
    CHECK(values_of(three, 3) == "llw");
    CHECK(three.margin(Seat(2)) == 1'999'950'000);
    CHECK(three.margin(Seat(1)) < 0);
    CHECK(three.lead(Seat(0)) == 50'000);
    CHECK(values_of(Outcome::scored({3, 3}), 2) == "dd");
    CHECK(values_of(Outcome::scored({3, 3, 1}), 3) == "wwl");
    CHECK(values_of(Outcome::scored({-1}), 1) == "l");
}

TEST_CASE("a team wins, loses and scores together") {
    CHECK(opposite_seats.count() == 2);
    CHECK(opposite_seats.captain(Seat(3)) == Seat(1));
    CHECK(values_of(Outcome::win(Seat(3)).shared_by(opposite_seats), 4) == "lwlw");
    CHECK(values_of(Outcome::loss(Seat(3)).shared_by(opposite_seats).shared_by(opposite_seats), 4) == "wlwl");
    CHECK(values_of(Outcome::draw().shared_by(opposite_seats), 4) == "dddd");

    const Outcome tricks = Outcome::scored({8, 5, 8, 5}).shared_by(opposite_seats);
    CHECK(values_of(tricks, 4) == "wlwl");
    CHECK(tricks.margin(Seat(2)) == 3);
    CHECK(tricks.lead(Seat(1)) == -3);
    CHECK(values_of(Outcome::scored({6, 4, 0, 3}).shared_by(opposite_seats), 4) == "lwlw");
}

TEST_CASE("one team is a cooperative game") {
    CHECK(values_of(Outcome::loss(Seat(1)).shared_by(all_together), 3) == "lll");
    CHECK(values_of(Outcome::win(Seat(1)).shared_by(all_together), 3) == "www");
    const Outcome scored = Outcome::scored({25, 25, 25}).shared_by(all_together);
    CHECK(values_of(scored, 3) == "www");
    CHECK(scored.lead(Seat(2)) == 25);
}
