#include <array>
#include <cmath>
#include <filesystem>

#include <benchmark/benchmark.h>

#include <gameframe/core/fresh_seed.hpp>
#include <gameframe/match/report.hpp>
#include <gameframe/match/results_file.hpp>
#include <gameframe/match/tournament.hpp>
#include <gameframe/plugin/catalog.hpp>
#include <gameframe/plugin/module.hpp>
#include <gameframe/support/elo.hpp>

GAMEFRAME_DECLARE_MODULE(flip);
GAMEFRAME_DECLARE_MODULE(tictactoe);

namespace {

using namespace gameframe;

/// A player against itself. The arguments are games and threads.
void play(const benchmark::State& state, const char* game, const char* player, ResultsFile* out = nullptr) {
    Catalog catalog;
    catalog.add(gameframe_module_flip, "flip");
    catalog.add(gameframe_module_tictactoe, "tictactoe");
    const GameSetup setup = catalog.set_up(game);
    Venue venue{[&](Seed seed) { return setup.deal(seed).board; },
                [&](std::size_t /*place*/) { return catalog.make_player(player, setup, setup.deal(Seed())); },
                static_cast<int>(state.range(1))};
    if (out != nullptr) venue.save = [out](const Record& record) { out->append(record); };
    Scoreboard scoreboard(
        {.game = game, .players = {player, player}, .games = static_cast<std::uint64_t>(state.range(0))});
    play_match(scoreboard, venue);
}

void match(benchmark::State& state, const char* game, const char* player) {
    while (state.KeepRunning()) play(state, game, player);
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

void report(benchmark::State& state) {
    const auto file =
        std::filesystem::temp_directory_path() / ("gameframe-" + std::to_string(fresh_seed().value()));
    ResultsFile out(file);
    play(state, "tictactoe", "random", &out);
    while (state.KeepRunning()) benchmark::DoNotOptimize(Report::read({file}));
    state.SetItemsProcessed(state.iterations() * state.range(0));
    std::filesystem::remove(file);
}

/// How simulated games go between players of known strength.
struct Simulated {
    double bias;   ///< What each deal adds to the score of the seat that it favours.
    double draws;  ///< The share of the games that are drawn.

    std::uint64_t points_of_pair(double elo, Random& random) const {
        const double score = share_for_elo(elo);
        std::uint64_t points = 0;
        for (const double expected : {score + bias, score - bias}) {
            const double roll = random.fraction();
            points += (roll < expected - draws / 2 ? 1U : 0U) + (roll < expected + draws / 2 ? 1U : 0U);
        }
        return points;
    }
};

constexpr Simulated mixed{0.2, 0.2};

/// Not a timing: how often simulated matches mislead. The arguments are games and the true Elo.
void interval(benchmark::State& state, Simulated games) {
    const auto elo = static_cast<double>(state.range(1));
    Random random(Seed(1));
    double covered = 0;
    double verdicts = 0;
    while (state.KeepRunning()) {
        BlockScores scores;
        for (std::int64_t game = 0; game < state.range(0); game += 2)
            scores.add(games.points_of_pair(elo, random), 4);
        const Interval found = scores.rating()->interval;
        covered += found.low <= elo && elo <= found.high ? 1 : 0;
        verdicts += found.low > 0 || found.high < 0 ? 1 : 0;
    }
    state.counters["covered"] = {covered, benchmark::Counter::kAvgIterations};
    state.counters["verdicts"] = {verdicts, benchmark::Counter::kAvgIterations};
}

const std::vector<std::int64_t> match_lengths{4, 10, 20, 100, 1000};

/// The argument is the true Elo, in a test of 0 against 30.
void sprt_passes(benchmark::State& state) {
    Random random(Seed(1));
    double passed = 0;
    while (state.KeepRunning()) {
        std::array<std::uint64_t, 5> pairs{};
        SprtState test;
        while (test.answer == SprtState::Answer::open) {
            ++pairs.at(mixed.points_of_pair(static_cast<double>(state.range(0)), random));
            test = judge({0, 30}, pairs);
        }
        passed += test.answer == SprtState::Answer::elo1 ? 1 : 0;
    }
    state.counters["passed"] = {passed, benchmark::Counter::kAvgIterations};
}

}  // namespace

BENCHMARK_CAPTURE(match, random, "tictactoe", "random")->Args({100'000, 1})->UseRealTime();
BENCHMARK_CAPTURE(match, search, "flip", "alphabeta:depth=5")->ArgsProduct({{400}, {1, 2}})->UseRealTime();
BENCHMARK(report)->ArgsProduct({{10'000, 100'000}, {1}});
BENCHMARK_CAPTURE(interval, mixed, mixed)->ArgsProduct({match_lengths, {0, 100}})->Iterations(20'000);
BENCHMARK_CAPTURE(interval, no_draws, Simulated{0, 0})
    ->ArgsProduct({match_lengths, {0, 300}})
    ->Iterations(20'000);
BENCHMARK_CAPTURE(interval, mostly_draws, Simulated{0, 0.9})
    ->ArgsProduct({match_lengths, {0}})
    ->Iterations(20'000);
BENCHMARK_CAPTURE(interval, mostly_deal, Simulated{0.45, 0})
    ->ArgsProduct({match_lengths, {0}})
    ->Iterations(20'000);
BENCHMARK(sprt_passes)->Arg(0)->Arg(30)->Iterations(4000);
