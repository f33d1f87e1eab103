#include <benchmark/benchmark.h>

#include <mastermind/census.hpp>
#include <mastermind/consistent_codes.hpp>
#include <mastermind/search/one_step.hpp>
#include <mastermind/search/optimal.hpp>

namespace {

using namespace gameframe;
using namespace gameframe::mastermind;

Size size_of(const benchmark::State& state) {
    return {static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
}

/// Plays every secret from a cold start. The arguments are pegs, colours and threads.
template <class Player, auto... settings>
void every_secret(benchmark::State& state) {
    const Size size = size_of(state);
    const Effort effort{.threads = static_cast<int>(state.range(2))};
    while (state.KeepRunning())
        state.counters["total"] =
            static_cast<double>(play_all(Player(size, settings...), size, effort).value().total());
}

/// Counts the secrets that a number of random guesses leave. The arguments are pegs, colours and guesses.
void count_remaining(benchmark::State& state) {
    const Size size = size_of(state);
    Random random(Seed(1));
    while (state.KeepRunning()) {
        const Code secret = size.random_code(random);
        std::vector<Clue> clues(static_cast<std::size_t>(state.range(2)));
        for (Clue& clue : clues) {
            clue.guess = size.random_code(random);
            clue.feedback = compare(clue.guess, secret);
        }
        benchmark::DoNotOptimize(ConsistentCodes(size, clues).count());
    }
}

void in_milliseconds(benchmark::internal::Benchmark* each) {
    each->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK(every_secret<OneStepStrategy, Rule::minimax>)
    ->Args({4, 7, 1})
    ->ArgsProduct({{5}, {8}, {1, 2}})
    ->ArgsProduct({{6}, {6}, {1, 2}})
    ->Apply(in_milliseconds);
BENCHMARK(every_secret<OneStepStrategy, Rule::entropy>)->Args({5, 8, 1})->Apply(in_milliseconds);
BENCHMARK(every_secret<OptimalStrategy>)->ArgsProduct({{4}, {6, 7}, {1, 2}})->Apply(in_milliseconds);
BENCHMARK(count_remaining)->ArgsProduct({{8}, {15}, {1, 2, 3, 4, 6, 10, 1000}})->Apply(in_milliseconds);

}  // namespace
