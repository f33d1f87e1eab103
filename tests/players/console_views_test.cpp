#include <algorithm>
#include <sstream>

#include <chess/board.hpp>
#include <doctest/doctest.h>
#include <hearts/board.hpp>
#include <hex/board.hpp>
#include <three_mens_morris/board.hpp>
#include <twenty48/board.hpp>

#include <gameframe/gameframe.hpp>

#include "support/program.hpp"

using namespace gameframe;

namespace {

std::string drawn(const View& view, console::Perspective perspective = {}) {
    return '\n' + console::Renderer(false).draw(view, perspective);
}

std::size_t widest_line(std::string_view screen) {
    std::size_t widest = 0;
    for (const std::string_view line : split(screen, '\n'))
        widest = std::max(widest, console::width_of(line));
    return widest;
}

View small_card_table() {
    View view;
    for (int seat = 0; seat < 4; ++seat)
        view.zones.push_back(hand_zone(std::string(1, "SWNE"[seat]), Seat(seat),
                                       seat == 1 ? face_up(read_cards("TH QS")) : Cards(), 2));
    view.zones.push_back({.layout = Layout::trick,
                          .cells = {{card_piece(read_card("2C"), {.dimmed = true}, Seat(3))},
                                    {card_piece(read_card("AC"), {.marked = true}, Seat(0))}},
                          .place = Place::middle});
    return view;
}

}  // namespace

TEST_CASE("the viewer's hand is at the bottom, and the others and their cards follow clockwise") {
    CHECK(drawn(small_card_table(), {Seat(1), 4}) == R"(
                               E
                            ╭╭────╮
                            ││░░░░│
                            ││░░░░│
                            ╰╰────╯
                             ╭┄┄┄┄╮
          N                  ┆2   ┆                 S
       ╭╭────╮               ┆♣   ┆ ╔════╗       ╭╭────╮
       ││░░░░│               ╰┄┄┄┄╯ ║A   ║       ││░░░░│
       ││░░░░│                      ║♣   ║       ││░░░░│
       ╰╰────╯                      ╚════╝       ╰╰────╯


                               W
                           ╭──╭────╮
                           │Q │10  │
                           │♠ │♥   │
                           ╰──╰────╯
)");
}

TEST_CASE("a narrow terminal gets the seats one under another") {
    const std::string screen = console::Renderer(false, 24).draw(small_card_table(), {Seat(1), 4});
    CHECK(widest_line(screen) <= 24);
    CHECK(screen.find('N') < screen.find('E'));
    CHECK(screen.find('S') < screen.find('W'));
}

TEST_CASE("a stack shows its top, its depth and its count") {
    CHECK(drawn({{stack_zone("Stock", 9, read_card("7D"))}}) == R"(
Stock: 9
╭╭╭────╮
│││7   │
│││♦   │
╰╰╰────╯
)");
}

TEST_CASE("every position of Hearts fits 80 x 24, with the greeting and the prompt") {
    Random random(Seed(1));
    auto board = make_board<hearts::HeartsBoard>(hearts::Rules{}.sample(random));
    for (; !board.over(); board.push_move(board.random_move(random))) {
        std::istringstream in;
        std::ostringstream out;
        Console console(in, out);
        ConsolePlayer(console).take_turn(*board.seen_by(board.turn()), {});
        const std::string screen = out.str();
        REQUIRE(test::contains(screen, "Your move"));
        CHECK(std::ranges::count(screen, '\n') <= 24);
        CHECK(widest_line(screen) <= 80);
        CHECK(screen.rfind(" point") <
              screen.find('\n', screen.find(capitalized(to_string(board.turn())) + ':')));
    }
}

TEST_CASE("tiles are boxes") {
    Random random(Seed(1));
    auto board = make_board<twenty48::Twenty48Board>();
    board.set_position(".,.,.,./.,.,.,./.,.,.,./8,2048,.,./20", random);
    CHECK(test::contains(drawn(board.view()), R"(
│╭──────╮╭──────╮                │
││  8   ││ 2048 │   ·       ·    │
│╰──────╯╰──────╯                │
)"));
}

TEST_CASE("a chequered board turns for the second seat, marks the last move, and names the seats") {
    std::istringstream in("e5\nQh4\n");
    std::istringstream other_in("f3\ng4\n");
    std::ostringstream out;
    std::ostringstream other_out;
    Console console(in, out);
    Console other_console(other_in, other_out);
    ConsolePlayer white(other_console);
    ConsolePlayer black(console);
    auto board = make_board<chess::ChessBoard>();
    board.set_players({&white, &black});
    Match(board).play();
    CHECK(test::contains(out.str(), R"(White (human): f3

Board
    h  g  f  e  d  c  b  a
  ╭────────────────────────╮
1 │ R  N  B  K  Q  B  N  R │
2 │ P  P [·] P  P  P  P  P │
3 │    · [P] ·     ·     · │
)"));
    CHECK(test::contains(out.str(), "Your move, Black>"));
    CHECK(out.str().ends_with("Black (human) wins: checkmate.\n"));
    CHECK(test::contains(other_out.str(), "╮\n8 │ r  n  b [·] k  b  n  r │"));
    CHECK(test::contains(console::Renderer(true).draw(board.view()), "♞"));
}

TEST_CASE("hexagons slant, and their goals are told without colour") {
    auto board = make_board<hex::HexBoard>(hex::Hex{{.size = 3}});
    for (const char* move : {"a1", "b2"}) board.play(move);
    CHECK(test::contains(drawn(board.view()), R"(
    a b c
   xxxxxxx
 1 o X · · o
  2 o ·[O]· o
   3 o · · · o
       xxxxxxx
)"));
    CHECK(widest_line(drawn(make_board<hex::HexBoard>(hex::Hex{{.size = 19}}).view())) <= 80);
}

TEST_CASE("points are joined by their lines") {
    auto board = make_board<three_mens_morris::MorrisBoard>();
    for (const char* move : {"a1", "b2"}) board.play(move);
    CHECK(test::contains(drawn(board.view()), R"(
    a     b     c
  ╭───────────────╮
1 │ X ─── · ─── · │
  │ │  ╲  │  ╱  │ │
2 │ · ───[O]─── · │
  │ │  ╱  │  ╲  │ │
3 │ · ─── · ─── · │
)"));
}

TEST_CASE("a line runs through cells that are no points, turns with its grid, and may not leave it") {
    const View view{{{.layout = Layout::grid,
                      .columns = 3,
                      .cells = std::vector<Cell>(5),
                      .tiling = Tiling::points,
                      .lines = {{0, 2}, {0, 3}, {1, 99}},
                      .turns = true}}};
    CHECK(drawn(view, {Seat(1), 2}) == R"(
╭───────────────╮
│             · │
│             │ │
│ · ───────── · │
╰───────────────╯
)");
}
