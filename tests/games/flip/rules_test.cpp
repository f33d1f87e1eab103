#include <doctest/doctest.h>

#include <flip/board.hpp>
#include <flip/die.hpp>
#include <flip/notation.hpp>
#include <gameframe/search/perft.hpp>

using namespace gameframe;
using namespace gameframe::flip;

namespace {

std::string position_after(std::string_view start, std::string_view move) {
    FlipBoard board(parse_position(start));
    board.play(move);
    return board.position();
}

}  // namespace

TEST_CASE("Flip has the known numbers of move sequences") {
    const std::vector<std::pair<std::string, std::vector<std::uint64_t>>> known{
        {"12345/23466/-/-/1", {9, 74, 597, 5082, 41059}},
        {"66666/11111/-/-/2", {2, 5, 12, 39, 119}},
        {"-/34/15/5/1", {3, 7, 9, 11, 26}},
        {"1/6/12/2/1", {4, 14, 30, 54, 76}},
        {"1x4x/666/12256/-/2", {3, 11, 161, 683, 5885}},
        {"1x6x/444/14466/4/1", {3, 13, 53, 182, 700}},
        {"23x4/24x6/4666/-/2", {5, 23, 130, 601, 2990}},
        {"3x55/236/2455/-/2", {5, 35, 272, 1801, 10673}},
        {"23466/11145/-/-/2", {7, 47, 310, 2343, 16406}},
        {"336/3x/113456/-/1", {3, 11, 105, 352, 1899}},
        {"115/46/13356/1/2", {4, 26, 210, 1069, 6681}},
        {"4455/266x/223/2/2", {4, 42, 352, 3043, 24115}},
        {"1/14/2223445/4/1", {11, 53, 228, 1123, 5700}},
        {"225/333x5x/366/-/1", {4, 14, 59, 234, 968}}};
    for (const auto& [position, counts] : known)
        CHECK_MESSAGE(perft(parse_position(position), Depth(5)) == counts, position);
}

TEST_CASE("flips, plays and takes do what the rules say") {
    CHECK(position_after("12345/23466/-/-/1", "f5") == "122x34/23466/-/-/2");
    CHECK(position_after("1336/25x/1125/5/2", "2 1 1 F 1") == "1336/1225x6x/5/-/1");
    CHECK(position_after("1x4x/55x/-/-/1", "p5") == "14/5x/5/5/2");
    CHECK(position_after("-/34/15/5/1", "1p3") == "1/4/35/3/2");
}

TEST_CASE("a seat with no dice loses only if it can take none") {
    FlipBoard board(parse_position("6/2/2/-/1"));
    board.play("p2");
    CHECK(board.winner() == Seat(0));
    board.pop_move();
    board.play("f6");
    board.play("p1");
    CHECK(board.winner() == Seat(1));
    CHECK_FALSE(parse_position("-/34/15/5/1").outcome());
}

TEST_CASE("an illegal Flip move is explained") {
    const std::vector<std::array<const char*, 3>> cases{
        {"1336/25x/1125/5/2", "111f1", "the middle holds only 1125"},
        {"1336/25x/1124/4/2", "112f1", "less than the 4 just played"},
        {"1336/25x/1125/-/2", "1f1", "only straight after"},
        {"1336/25x/1125/5/2", "f5", "unflippable until"},
        {"1336/25x/1125/5/2", "f1", "your flippable dice are 2"},
        {"1336/25x/1125/5/2", "p2", "your opponent holds 1336"},
        {"-/34/15/5/1", "p3", "must take some first, as in 1p3"},
        {"1336/25x/1125/5/2", "f1p3", "cannot read"},
        {"1336/25x/1125/5/2", "7f1", "cannot read"},
        {"1336/25x/1125/5/2", "11111111111111111111111111111111f2", "cannot read"},
    };
    for (const auto& [position, move, reason] : cases)
        CHECK_THROWS_WITH_AS(position_after(position, move), doctest::Contains(reason), IllegalMove);
}

TEST_CASE("a position is read as people type it, unless it is impossible") {
    CHECK(to_string(parse_position(" 6331 / 5X2 / 5211 / 5 / 2\r")) == "1336/25x/1125/5/2");
    for (const char* text :
         {"", "1/2/-/-", "1/2/-/-/3", "1/2//-/1", "7/2/-/-/1", "x1/2/-/-/1", "1/2/3x/-/1", "1/2/3/4/1",
          "1/-/3/-/1", "1/2x/3/3/1", "-/1/-/-/1", "111111111/22222222/-/-/1", "1/2/3/33/1"})
        CHECK_THROWS_AS_MESSAGE(parse_position(text), BadInput, text);
}

TEST_CASE("the lower total starts, and the totals are never equal") {
    Random random(Seed(1));
    int first_seat_starts = 0;
    for (int game = 0; game < 400; ++game) {
        const int dice = 1 + game % 8;
        const Position opening = Position::rolled(dice, random);
        REQUIRE(opening.mover.flippable.total() < opening.waiter.flippable.total());
        REQUIRE(opening.mover.flippable.size() == dice);
        first_seat_starts += static_cast<int>(opening.turn() == Seat(0));
    }
    CHECK(first_seat_starts == doctest::Approx(200).epsilon(0.2));
}

TEST_CASE("the view has six zones, and its clicks compose a move") {
    const FlipBoard board(parse_position("1336/45x/1125/5/2"));
    std::vector<std::size_t> sizes;
    for (const Zone& zone : board.view().zones) sizes.push_back(zone.cells.size());
    CHECK(sizes == std::vector<std::size_t>{1, 1, 3, 1, 4, 0});

    std::string draft;
    for (int click = 0; click < 3; ++click) draft = board.draft_view(draft).zones[2].cells[0].click->text;
    CHECK(board.draft_view(draft).zones[0].cells[0].click->text == "112f4");
    CHECK(board.draft_view(draft).zones[0].cells[1].click->text == "112f1");
    CHECK_THROWS_AS(board.draft_view("5"), BadInput);
}

TEST_CASE("the caption counts down what may be taken, and the end has its reason") {
    const FlipBoard board(parse_position("13/256/11235/5/1"));
    CHECK(board.view().caption == "Dice worth up to 4 in all may first be taken from the middle.");
    CHECK(board.draft_view("3").caption.starts_with("Dice worth up to 1 more may be taken."));
    CHECK(board.draft_view("13").caption.starts_with("No more can be taken."));
    CHECK(FlipBoard(parse_position("13/256/235/5/1")).draft_view("3").caption.starts_with("No more"));
    CHECK(board.why_over().empty());
    CHECK(FlipBoard(parse_position("-/34/15/1/1")).why_over() == "seat 1 has no dice, and can take none");
}

TEST_CASE("a die turns over once") {
    Die die(2);
    CHECK(die.flippable());
    die.flip();
    CHECK(die.value() == 5);
    CHECK_FALSE(die.flippable());
}
