// What each of the tutorial's hints gains.

#include <benchmark/benchmark.h>

#include <gameframe/search/searches.hpp>

#include "../examples/tutorial/hints.hpp"

namespace starter_game {
namespace {

template <class State>
void solve_starter(benchmark::State& timer) {
    State start;
    start.size = static_cast<int>(timer.range());
    const auto board = make_board<AbstractBoard<State>>(start);
    while (timer.KeepRunning())
        timer.counters["nodes"] =
            static_cast<double>(make_solver<State>(board, megabytes(256))->solve(board, {}).nodes);
}

template <class State>
void play_starter(benchmark::State& timer) {
    while (timer.KeepRunning()) benchmark::DoNotOptimize(playouts(State(), 100'000, Random(Seed(1))));
}

BENCHMARK(solve_starter<Rules>)->Arg(5)->Arg(6)->Unit(benchmark::kMillisecond);
BENCHMARK(solve_starter<WithKey>)->Arg(5)->Arg(6)->Unit(benchmark::kMillisecond);
BENCHMARK(solve_starter<WithPriority>)->Arg(5)->Arg(6)->Unit(benchmark::kMillisecond);
BENCHMARK(solve_starter<WithSymmetry>)->Arg(5)->Arg(6)->Unit(benchmark::kMillisecond);
BENCHMARK(solve_starter<WithBounds>)->Arg(5)->Arg(6)->Unit(benchmark::kMillisecond);
BENCHMARK(play_starter<WithBounds>)->Unit(benchmark::kMillisecond);
BENCHMARK(play_starter<WithRandomMove>)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace starter_game
