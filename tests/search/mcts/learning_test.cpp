// What the search learns as it goes, and where it does not try to.

#include <chrono>

#include <doctest/doctest.h>

#include <tictactoe/rules.hpp>

#include "searching.hpp"

namespace gameframe::test {
namespace {

using tictactoe::Grid;
using tictactoe::LargePosition;

auto marks_on(const Grid& grid, std::initializer_list<const char*> moves) {
    auto board = board_at(LargePosition(grid));
    for (const char* move : moves) board.play(move);
    return board;
}

TEST_CASE("MCTS blocks an open three at five in a row") {
    const auto board = marks_on(Grid(15, 15, 5), {"h8", "a1", "i8", "a15", "j8"});
    MctsSearcher<LargePosition> searcher(board, {});
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        const std::string move = choice(search(searcher, board, {.nodes = 3000}, seed));
        CHECK_MESSAGE((move == "g8" || move == "k8"), move);
    }
}

TEST_CASE("MCTS learns only where the game is large and its moves do not recur") {
    const auto learns = [](const IBoard& board) { return mcts::shape_of(board).rewards_learning(); };
    CHECK(learns(marks_on(Grid(9, 9, 5), {})));
    CHECK_FALSE(learns(marks_on(Grid(3, 3, 3), {})));
    CHECK_FALSE(learns(board_at(Heap{1000, 7})));
}

TEST_CASE("what MCTS has learnt does not outlast a search without a time limit") {
    const auto board = marks_on(Grid(7, 7, 4), {"d4"});
    MctsSearcher<LargePosition> searcher(board, {.memory = megabytes(1)});
    const Analysis first = search(searcher, board, {.nodes = 300});
    search(searcher, board, {.nodes = 300, .time = std::chrono::hours(1)});
    const Analysis again = search(searcher, board, {.nodes = 300});
    CHECK(again.line == first.line);
    CHECK(again.score == first.score);
}

TEST_CASE_TEMPLATE("a search that learns still proves, on any thread and from a kept tree", State,
                   LargePosition, BoardState) {
    auto board = marks_on(Grid(7, 7, 4), {"c4", "a1", "d4", "a7"});
    REQUIRE(mcts::shape_of(board).rewards_learning());
    MctsSearcher<State> searcher(board, {.threads = 2, .memory = megabytes(4)});
    for (const Value value : {Value::win, Value::loss, Value::win}) {
        const Analysis analysis = search(searcher, board, {.nodes = 100'000, .time = std::chrono::hours(1)});
        REQUIRE(analysis.verdict);
        CHECK(analysis.verdict->value == value);
        board.push_move(analysis.line.at(0));
    }
}

}  // namespace
}  // namespace gameframe::test
