#include <doctest/doctest.h>

#include <gameframe/players/background_turn.hpp>
#include <gameframe/players/levels.hpp>
#include <gameframe/testing/check.hpp>

#include "support/program.hpp"
#include "tutorial/hints.hpp"
#include "wrapped_board/coin_board.hpp"

using namespace gameframe;

TEST_CASE("a board written by hand passes the check, and gets every search") {
    const coins::CoinBoard board(CoinRow({3, 9, 1, 2}));
    const CheckReport report = check_game(board, {.positions = 100});
    CHECK_MESSAGE(report.ok(), report.text());
    CHECK(report.solved > 0);
    // Taking the larger coin would bare the 9.
    for (const Algorithm algorithm : {Algorithm::alpha_beta, Algorithm::mcts})
        CHECK(make_player(board, algorithm, {.nodes = 500})->take_turn(*board.clone(), {}).move()->text() ==
              "right");
    const Solution solution =
        make_solver(search_kit<coins::CoinBoard>(), board, megabytes(1))->solve(board, {.exact = true});
    CHECK(solution.verdict.value().margin == 7);
}

TEST_CASE("threads of a background turn end when it is stopped or dropped") {
    const coins::CoinBoard board(CoinRow(std::deque<int>(200, 1)));
    const auto player = make_player(board, Algorithm::alpha_beta, {.depth = Depth(200)});
    BackgroundTurn turn(*player, board);
    while (turn.latest().depth < 3) std::this_thread::yield();
    CHECK_FALSE(turn.ready());
    turn.stop();
    CHECK(turn.answer().move() == turn.latest().line.front());
    CHECK(turn.ready());
    CHECK_FALSE(BackgroundTurn(*player, board).ready());
}

TEST_CASE("the tutorial's hints are sound") {
    const CheckReport report =
        check_game(make_board<AbstractBoard<starter_game::WithRandomMove>>(), {.positions = 600});
    CHECK_MESSAGE(report.ok(), report.text());
    CHECK(report.solved > 50);
}

TEST_CASE("the embedding examples play to the end") {
    CHECK(test::contains(test::run({test::program_path("frame_loop")}).out, "The game ended"));
    CHECK(test::contains(test::run({test::program_path("wrapped_board")}).out, "Seat 1 (alphabeta) wins by"));
}
