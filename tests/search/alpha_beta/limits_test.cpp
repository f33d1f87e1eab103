#include <thread>

#include <doctest/doctest.h>

#include <gameframe/search/alpha_beta/alpha_beta.hpp>
#include <tictactoe/board.hpp>
#include <tictactoe/features.hpp>

#include "support/small_games.hpp"
#include "support/tree_game.hpp"

using namespace gameframe;

namespace {

using GridSearcher = AlphaBetaSearcher<tictactoe::SmallPosition>;

/// An evaluator written against IBoard alone, which calls back on each position.
struct CallingEvaluator : IEvaluator {
    std::function<void()> on_call;
    Score evaluate(const IBoard& board, Seat /*seat*/) const override {
        on_call();
        return Score(static_cast<int>(board.moves().size()));
    }
};

}  // namespace

TEST_CASE("stopped at any node, it gives a legal move within the limit and leaves the board alone") {
    tictactoe::TicTacToeBoard board(tictactoe::Grid(5, 5, 4));
    board.play("c3");
    GridSearcher searcher(board, {});
    Random random(Seed(1));
    for (std::uint64_t nodes = 0; nodes < 3000; nodes += 1 + nodes / 8) {
        const Analysis found = searcher.search(board, {{.nodes = nodes}}, random);
        CHECK(found.nodes == nodes);
        const auto copy = board.clone();
        for (const IMove& move : found.line) CHECK_NOTHROW(copy->push_move(move));
        CHECK(copy->ply() > 1);
    }
    CHECK(board.position() == "...../...../..x../...../.....");
}

TEST_CASE("with no budget at all it still takes a win in one") {
    tictactoe::TicTacToeBoard board;
    Random random(Seed(1));
    board.set_position("oo./.../xx.", random);
    GridSearcher searcher(board, {});
    for (const Limits& none : {Limits{.depth = Depth(0)}, Limits{.nodes = 0}, Limits{.time = Duration(0)}})
        CHECK(searcher.search(board, {none}, random).line.front().text() == "c3");
}

TEST_CASE("without a clock, a used searcher answers exactly as a new one") {
    tictactoe::TicTacToeBoard board(tictactoe::Grid(6, 6, 4));
    const SearchSettings settings{std::make_shared<tictactoe::LinesEvaluator<>>()};
    GridSearcher used(board, settings);
    Random random(Seed(1));
    // More searches than the table has ages.
    for (int round = 0; round < 140; ++round) {
        if (board.over()) board.reset();
        const Turn turn{{.nodes = round % 20 == 0 ? 20'000 : 500}};
        Random same = random;
        const Analysis one = used.search(board, turn, random);
        const Analysis other = GridSearcher(board, settings).search(board, turn, same);
        REQUIRE(one.line == other.line);
        REQUIRE(one.score == other.score);
        REQUIRE(one.nodes == other.nodes);
        board.push_move(one.line.front());
    }
}

TEST_CASE(
    "a slow evaluator is not called again long after a stop or its time, and one that throws does no harm") {
    const tictactoe::TicTacToeBoard board(tictactoe::Grid(7, 7, 5));
    const auto evaluator = std::make_shared<CallingEvaluator>();
    GridSearcher searcher(board, {evaluator});
    Random random(Seed(1));

    const std::stop_source stop;
    int calls = 0;
    evaluator->on_call = [&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        if (++calls == 20) stop.request_stop();
    };
    searcher.search(board, {.stop = stop.get_token()}, random);
    CHECK(calls <= 22);

    // Each call takes at least its sleep, so a slow machine only makes them fewer.
    calls = 0;
    searcher.search(board, {{.time = std::chrono::milliseconds(10)}}, random);
    CHECK(calls <= 60);

    evaluator->on_call = [] { throw std::domain_error("broken"); };
    CHECK_THROWS_AS(searcher.search(board, {{.depth = Depth(2)}}, random), std::domain_error);
    evaluator->on_call = [] {};
    CHECK(searcher.search(board, {{.depth = Depth(2)}}, random).score == Score(47));
}

TEST_CASE("it ends on a game that does not") {
    const auto board = make_board<AbstractBoard<test::EndlessGame>>();
    Random random(Seed(1));
    const Analysis found =
        AlphaBetaSearcher<test::EndlessGame>(board, {}).search(board, {{.nodes = 50'000}}, random);
    CHECK(found.depth > 20);
    CHECK_FALSE(found.verdict);
}

TEST_CASE("what it cannot do is refused when it is built") {
    const auto hidden = make_board<AbstractBoard<test::HiddenNumber>>();
    CHECK_THROWS_WITH_AS(AlphaBetaSearcher<BoardState>(hidden, {}), doctest::Contains("use mcts"),
                         Unsupported);
    const tictactoe::TicTacToeBoard board;
    CHECK_THROWS_AS(GridSearcher(board, {.memory = Bytes(100)}), Unsupported);
    CHECK_THROWS_AS(GridSearcher(board, {.threads = 0}), BadInput);
}
