// Many pages on loopback, each playing `random` at once. A reply is timed from sending a move until the page
// has the position after the computer's answer.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <latch>
#include <mutex>
#include <thread>

#include <benchmark/benchmark.h>

#include <gameframe/plugin/module.hpp>
#include <gameframe/web/server.hpp>

#include "../tests/web/client.hpp"

GAMEFRAME_DECLARE_MODULE(flip);
GAMEFRAME_DECLARE_MODULE(tictactoe);

namespace {

using namespace gameframe;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int moves_each = 15;

double resident_megabytes() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

/// Plays random moves, with a random pause before each, and takes one back whenever the game ends.
std::vector<double> play(const std::string& url, const std::string& game,
                         std::chrono::milliseconds mean_pause, std::latch& ready, Random random) {
    const test::json::object setup{
        {"game", game}, {"seats", test::json::array{"human", "random"}}, {"pace", 0}};
    test::Page page(url, test::Client(url).ask("start", setup).text("token"));
    page.until_turn();
    ready.arrive_and_wait();

    std::vector<double> replies;
    while (replies.size() < moves_each) {
        if (page.over() || page.offered().empty()) {
            const std::int64_t ply = page.ply();
            page.ask("undo");
            page.until([&] { return page.ply() < ply; });
        }
        const std::string move = random.pick(page.offered());
        std::this_thread::sleep_for(2 * random.fraction() * mean_pause);
        const Clock::time_point sent = Clock::now();
        page.play(move);
        page.until_turn();
        replies.push_back(std::chrono::duration<double, std::milli>(Clock::now() - sent).count());
    }
    return replies;
}

std::vector<double> play_all(const WebServer& server, const std::string& game, std::int64_t games,
                             std::chrono::milliseconds mean_pause) {
    std::vector<double> replies;
    std::mutex mutex;
    std::latch ready(games);
    std::vector<std::jthread> pages;
    pages.reserve(static_cast<std::size_t>(games));
    for (std::int64_t index = 0; index < games; ++index) {
        pages.emplace_back([&, index] {
            const auto own =
                play(server.url(), game, mean_pause, ready, Random(Seed(static_cast<std::uint64_t>(index))));
            const std::lock_guard lock(mutex);
            replies.insert(replies.end(), own.begin(), own.end());
        });
    }
    pages.clear();
    std::ranges::sort(replies);
    return replies;
}

void await_expiry(const WebServer& server) {
    while (server.live_games() > 0) std::this_thread::sleep_for(20ms);
    std::this_thread::sleep_for(1s);  // they are freed by the next sweep
}

void simultaneous_games(benchmark::State& state, const std::string& game) {
    Catalog catalog;
    catalog.add(gameframe_module_flip, "flip");
    catalog.add(gameframe_module_tictactoe, "tictactoe");
    play_all(WebServer(catalog), game, 1, 0ms);  // brings the code into memory
    const auto folder =
        std::filesystem::temp_directory_path() / ("gameframe-bench-" + std::to_string(getpid()));
    const WebServer server(catalog, {.limits = {.idle = 2s}, .store = folder / "games.sqlite"});
    state.counters["MB_before"] = resident_megabytes();

    std::vector<double> replies;
    for ([[maybe_unused]] auto pass : state)
        replies = play_all(server, game, state.range(0), std::chrono::milliseconds(state.range(1)));
    state.counters["MB_live"] = resident_megabytes();
    await_expiry(server);
    state.counters["MB_after"] = resident_megabytes();
    std::filesystem::remove_all(folder);
    state.counters["median_ms"] = replies[replies.size() / 2];
    state.counters["p99_ms"] = replies[replies.size() * 99 / 100];
    state.counters["replies"] =
        benchmark::Counter(static_cast<double>(replies.size()), benchmark::Counter::kIsRate);
}

void loads(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgNames({"games", "pause_ms"})->Args({200, 200})->Args({200, 0});
    benchmark->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(simultaneous_games, flip, "flip")->Apply(loads);
BENCHMARK_CAPTURE(simultaneous_games, tictactoe, "tictactoe")->Apply(loads);
BENCHMARK_CAPTURE(simultaneous_games, gomoku, "tictactoe:rows=19,cols=19,line=5")->Apply(loads);

}  // namespace
