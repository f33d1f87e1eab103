#include <doctest/doctest.h>

#include <gameframe/match/match.hpp>
#include <gameframe/plugin/loader.hpp>

#include "plugin/linked_games.hpp"
#include "support/program.hpp"

using namespace gameframe;
using doctest::Contains;

TEST_CASE("an unknown name or key lists the valid ones, and nothing is ignored") {
    const test::LinkedGames catalog;
    CHECK_THROWS_WITH(catalog.set_up("chess"),
                      "there is no game 'chess'; choose flip or tictactoe, or load the module that has it");
    CHECK_THROWS_WITH(catalog.set_up("tictactoe:size=4"),
                      "tictactoe has no option 'size'; use rows, cols or line");
    CHECK_THROWS_WITH(catalog.set_up("flip:dice=9"),
                      "flip: dice must be a whole number from 1 to 8, not '9'");
    CHECK_THROWS_WITH(catalog.set_up("flip:dice=4,dice=4"), Contains("given twice"));

    const GameSetup setup = catalog.set_up("TicTacToe");
    const Game game = setup.deal(Seed(1));
    CHECK_THROWS_WITH(catalog.make_player("alfabeta", setup, game), Contains("choose alphabeta, easy"));
    CHECK_THROWS_WITH(catalog.make_player("alphabeta:evaluator=hands", setup, game),
                      Contains("choose none or lines"));
    CHECK_THROWS_WITH(catalog.make_player("alphabeta:depth=0", setup, game), Contains("from 1"));
    CHECK_THROWS_WITH(catalog.make_player("random:depth=1", setup, game), Contains("takes none"));
    CHECK(catalog.make_player("AlphaBeta: depth=2", setup, game)->name() == "alphabeta:depth=2");
}

TEST_CASE("a game has the title that it gives, or one made from its name") {
    CHECK(test::LinkedGames().set_up("tictactoe").title() == "Tic-tac-toe");
    Registry registry;
    registry.add_game({.name = "my_own_game", .summary = ""});
    CHECK(registry.games().front().title == "My own game");
}

TEST_CASE("a position tells the options, and may not contradict them") {
    const test::LinkedGames catalog;
    CHECK(catalog.set_up("tictactoe", "x.../....").text() == "tictactoe:rows=2,cols=4");
    CHECK(catalog.set_up("flip", "1/6/12/2/1").deal(Seed(1)).board->position() == "1/6/12/2/1");
    CHECK_THROWS_WITH(catalog.set_up("tictactoe:rows=3", "x.../...."), Contains("contradicts rows=3"));
    CHECK_THROWS_WITH(catalog.set_up("flip:dice=5", "1/6/12/2/1"), Contains("contradicts dice=5"));
    CHECK_THROWS_WITH(catalog.set_up("tictactoe:line=4").deal(Seed(1)), Contains("does not fit"));
}

TEST_CASE("a file may not name a player that starts a program, even through another player") {
    test::LinkedGames catalog;
    Registry registry;
    const auto random = [](const PlayerRequest& request) { return request.player("random"); };
    registry.add_player(
        {.game = "", .name = "outside", .summary = "", .make = random, .command_line_only = true});
    registry.add_player(
        {"", "wrapper", "", {}, [](const PlayerRequest& request) { return request.player("outside"); }});
    catalog.add(registry, "test");
    const GameSetup setup = catalog.set_up("flip");
    const Game game = setup.deal(Seed(1));
    CHECK(catalog.make_player("wrapper", setup, game, Origin::command_line) != nullptr);
    CHECK_THROWS_WITH(catalog.make_player("wrapper", setup, game), Contains("only on the command line"));
}

TEST_CASE("a module adds an evaluator and a player to another module's game, whichever is loaded first") {
    Catalog catalog;
    load_module(catalog, TEST_MODULES "/extension.so");
    CHECK(catalog.orphans().size() == 2);
    load_module(catalog, FLIP_MODULE);
    load_module(catalog, FLIP_MODULE);
    CHECK(catalog.orphans().empty());
    CHECK(catalog.default_evaluator("flip")->name == "hands");

    const GameSetup setup = catalog.set_up("flip", "12345/23466/-/-/1");
    const Game game = setup.deal(Seed(1));
    CHECK(catalog.make_evaluator("pips", "flip", *game.board)->evaluate(*game.board, Seat(0)) == Score(-6));
    const auto players = catalog.seat_players({"lowball", "alphabeta:depth=3,evaluator=pips"}, setup, game);
    CHECK(Match(*game.board, {Seed(1)}).play().outcome.has_value());
    CHECK(game.board->history().front().text() == "p2");
}

TEST_CASE("a clash, a wrong ABI and a file that is no module each get a clear error") {
    test::LinkedGames catalog;
    const test::Scratch scratch;
    CHECK_THROWS_WITH_AS(load_module(catalog, FLIP_MODULE),
                         Contains("the game 'flip' is offered by both flip and /"), BadInput);
    CHECK_THROWS_WITH_AS(load_module(catalog, TEST_MODULES "/foreign_abi.so"),
                         Contains("built for 'gameframe 0.0.1'"), BadInput);
    CHECK_THROWS_WITH_AS(load_module(catalog, TEST_MODULES "/no_entry.so"),
                         Contains("is not a gameframe module"), BadInput);
    CHECK_THROWS_WITH_AS(load_module(catalog, scratch.write("notes.so", "text")), Contains("cannot load"),
                         BadInput);
    CHECK_THROWS_WITH_AS(load_module(catalog, scratch.path("absent.so")), Contains("No such file"), BadInput);
    CHECK_THROWS_WITH_AS(load_module(catalog, scratch.path()), Contains("is not a file"), BadInput);
    CHECK(catalog.games().size() == 2);
}
