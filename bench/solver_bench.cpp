#include <benchmark/benchmark.h>
#include <connect_four/board.hpp>

#include <flip/board.hpp>
#include <gameframe/search/solver/solver.hpp>

namespace {

using namespace gameframe;

/// Solves `boards` with one new solver.
template <class Board>
void solve_all(benchmark::State& state, const std::vector<Board>& boards, const Question& question) {
    while (state.KeepRunning()) {
        const auto solver = make_solver<typename Board::State>(boards.front());
        double nodes = 0;
        for (const Board& board : boards) nodes += static_cast<double>(solver->solve(board, question).nodes);
        state.counters["nodes"] = nodes;
    }
}

/// Fifty positions from random play. The arguments are the discs played, whether to be exact, and threads.
void connect_four_positions(benchmark::State& state) {
    Random random(Seed(1));
    std::vector<Cloneable<connect_four::ConnectFourBoard>> boards;
    while (boards.size() < 50) {
        auto board = make_board<connect_four::ConnectFourBoard>();
        while (board.ply() < state.range(0) && !board.over()) board.push_move(board.random_move(random));
        if (!board.over()) boards.push_back(board);
    }
    solve_all(state, boards, {.exact = state.range(1) != 0, .threads = static_cast<int>(state.range(2))});
}

/// Rolled openings. The arguments are the dice a side and the number of openings.
void flip_openings(benchmark::State& state) {
    Random random(Seed(1));
    std::vector<flip::FlipBoard> boards;
    while (std::ssize(boards) < state.range(1))
        boards.emplace_back(flip::Position::rolled(static_cast<int>(state.range(0)), random));
    solve_all(state, boards, {});
}

}  // namespace

BENCHMARK(connect_four_positions)
    ->ArgsProduct({{20, 14, 8}, {0, 1}, {1}})
    ->Args({8, 1, 2})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(flip_openings)->Args({5, 1})->Args({5, 10'000})->Args({6, 1})->Unit(benchmark::kMillisecond);
