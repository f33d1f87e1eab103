#include <sstream>

#include <doctest/doctest.h>

#include <flip/board.hpp>
#include <flip/notation.hpp>
#include <gameframe/gameframe.hpp>
#include <tictactoe/board.hpp>

#include "support/program.hpp"

using namespace gameframe;
using test::contains;

namespace {

/// Two people at one console play TicTacToe, typing `input`.
struct HotSeat {
    explicit HotSeat(const std::string& input) {
        std::istringstream in(input);
        std::ostringstream out;
        Console console(in, out);
        ConsolePlayer crosses(
            console, [this] { return make_player(board, Algorithm::alpha_beta, {.depth = Depth(9)}); });
        ConsolePlayer noughts(console);
        board.set_players({&crosses, &noughts});
        result = Match(board).play();
        screen = out.str();
    }

    tictactoe::TicTacToeBoard<> board;
    GameResult result;
    std::string screen;
};

}  // namespace

TEST_CASE("a bad move is explained and asked for again, and each move and the end are told once") {
    const HotSeat game(
        "\xef\xbb\xbf"
        "A1\r\n\na1\nz9\n\x1b[2J\n 1 , 0 \nb1\nb2\nc1\n");
    CHECK(game.board.winner() == Seat(0));
    CHECK(contains(game.screen, "a1 is taken"));
    CHECK(contains(game.screen, "'z9' is off the board"));
    CHECK_FALSE(contains(game.screen, "\x1b"));
    CHECK(game.screen.find("Seat 2 (human): a2") == game.screen.rfind("Seat 2 (human): a2"));
    CHECK(game.screen.ends_with(
        "1 │[X][X][X]│\n2 │ O  O  · │\n3 │ ·  ·  · │\n  ╰─────────╯\nSeat 1 (human) wins.\n"));
}

TEST_CASE("help, moves, hint, undo and quit") {
    const HotSeat game("undo\nHELP\nb2\nb1\nmoves\nhint\nundo\nquit\n");
    CHECK(contains(game.screen, "No move was taken back."));
    CHECK(contains(game.screen, "Get 3 in a row"));
    CHECK(contains(game.screen, "a1, c1, a2, c2, a3, b3 or c3"));
    CHECK(contains(game.screen, "this is a win in 5 plies for you"));
    CHECK(game.board.ply() == 0);
    CHECK(game.result.ending == Ending::abandoned);
}

TEST_CASE("people at different consoles get no hints and no undo") {
    std::istringstream first_keys("a1\nundo\nhint\nhelp\nquit\n");
    std::istringstream second_keys("b1\n");
    std::ostringstream first_screen;
    std::ostringstream second_screen;
    Console first(first_keys, first_screen);
    Console second(second_keys, second_screen);
    tictactoe::TicTacToeBoard<> board;
    ConsolePlayer crosses(first, [] { return std::make_unique<RandomPlayer>(); });
    ConsolePlayer noughts(second);
    board.set_players({&crosses, &noughts});
    Match(board).play();
    CHECK(board.ply() == 2);
    CHECK(contains(first_screen.str(), "cannot take moves back"));
    CHECK(contains(first_screen.str(), "cannot get hints"));
    CHECK_FALSE(contains(first_screen.str(), "suggest a move"));
}

TEST_CASE("the end of the input leaves the game unfinished") { CHECK_FALSE(HotSeat("b2\n").result.outcome); }

TEST_CASE("dice are drawn with pips, and tell their state without colour") {
    const flip::FlipBoard board(flip::parse_position("4/1x/3/3/2"));
    CHECK(console::Renderer(false).draw(board.view()) == R"(Seat 2     Unflippable
 (none)    ╭───────╮
           │       │
           │   ○   │
           │       │
           ╰───────╯
Middle     Just played
 (none)    ╔═══════╗
           ║ ●     ║
           ║   ●   ║
           ║     ● ║
           ╚═══════╝
Seat 1       Unflippable
╭───────╮     (none)
│ ●   ● │
│       │
│ ●   ● │
╰───────╯
)");
    CHECK(contains(console::Renderer(true).draw(board.view()), "\x1b[38;5;"));
}

TEST_CASE("long messages break between words") {
    CHECK(console::wrapped("one two three\n  a b\nunbreakable word", 7) ==
          "one two\nthree\n  a b\nunbreakable\nword");
    CHECK(console::wrapped("● ● ● ●", 7) == "● ● ● ●");
}

TEST_CASE("nothing that the console says can command the terminal") {
    std::istringstream in;
    std::ostringstream out;
    gameframe::Console(in, out).say("a\x1b[2J\u009b\nb");
    CHECK(out.str() == "a?[2J?\nb\n");
}
