#include <string>
#include <vector>

#include <doctest/doctest.h>
#include <pig/board.hpp>
#include <pig/evaluator.hpp>

namespace pig {
namespace {

using doctest::Contains;

auto board_after(std::string_view moves, const Rules& start = {}) {
    auto board = make_board<PigBoard>(Pig{start});
    for (const std::string_view move : words(moves)) board.play(move);
    return board;
}

auto board_at(std::string_view position, const Rules& options = {}) {
    auto board = board_after("", options);
    Random random{Seed(1)};
    board.set_position(position, random);
    return board;
}

TEST_CASE("holding banks the turn's points, and a 1 forfeits them") {
    CHECK(board_after("roll").turn() == Seat::chance);
    CHECK(board_after("roll 6 roll").position() == "0,0/6/1r");
    CHECK(board_after("roll 6 roll 3 hold").position() == "9,0/0/2");
    CHECK(board_after("roll 6 hold roll 5 roll 1").position() == "6,0/0/1");
    CHECK(board_after("roll 1 roll 1 roll 2 hold", {.seat_count = 3}).position() == "0,0,2/0/1");
    CHECK_THROWS_WITH(board_after("hold"), Contains("roll first"));
    CHECK_THROWS_AS(board_after("roll hold"), IllegalMove);
    CHECK_THROWS_AS(board_after("6"), IllegalMove);
}

TEST_CASE("only banked points win") {
    auto board = board_after("roll 1 roll 6 roll 5", {.target = 10});
    CHECK_FALSE(board.over());
    board.play("hold");
    CHECK(board.winner() == Seat(1));
    CHECK(board_at(board.position(), {.target = 10}).winner() == Seat(1));
}

TEST_CASE("positions are read back, and impossible ones refused") {
    CHECK(board_at(" 42, 17/9/2R\r\n").position() == "42,17/9/2r");
    for (const char* bad :
         {"", "1,2", "1,2,3/0/1", "0,0/0/3", "0,0/1/1", "-1,0/0/1", "0,100/0/1", "100,0/4/1", "a,0/0/1"}) {
        CAPTURE(bad);
        CHECK_THROWS_AS(board_at(bad), BadInput);
    }
}

TEST_CASE("the view shows this turn's dice, or dims the last turn's") {
    const auto dice = [](std::string_view moves) {
        std::string shown;
        const View view = board_after(moves).view();
        for (const Cell& cell : view.zones.back().cells)
            shown += cell.piece.value().label() + (cell.piece.value().look().dimmed ? "-" : "");
        return shown;
    };
    CHECK(dice("roll 2 hold roll 6 roll 3") == "63");
    CHECK(dice("roll 2 hold roll 6 roll 1") == "6-1-");

    const auto roller = [](std::string_view moves) { return board_after(moves).view().zones.back().owner; };
    CHECK(roller("roll 2 hold") == Seat(0));
    CHECK(roller("roll 2 hold roll 6") == Seat(1));
    CHECK(roller("roll 2 hold roll 1") == Seat(1));
}

TEST_CASE("the evaluator is near the first seat's known chances under best play") {
    const auto chance = [](int target) { return expected_points(race({{.target = target}}, Seat(0))); };
    CHECK(std::abs(chance(10) - 0.709424) < 0.02);
    CHECK(std::abs(chance(20) - 0.615559) < 0.02);
    CHECK(std::abs(chance(100) - 0.530593) < 0.02);
}

TEST_CASE("the evaluator's chances add up to 1, at any table") {
    Random random{Seed(3)};
    for (const Rules& options : {Rules{1, 2}, Rules{100, 3}, Rules{Pig::highest_target, 6}})
        for (Pig game{options}; !game.outcome(); game.random_move(random).apply(game)) {
            float sum = 0;
            for (int seat = 0; seat < game.seats(); ++seat) sum += expected_points(race(game, Seat(seat)));
            REQUIRE(std::abs(sum - 1) < 0.01);
        }
}

}  // namespace
}  // namespace pig
