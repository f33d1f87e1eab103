#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>

#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <unistd.h>

#include <gameframe/core/text.hpp>
#include <mastermind/census.hpp>

#include "driver.hpp"

namespace gameframe::mastermind::driver {
namespace {

using Clock = std::chrono::steady_clock;

/// A bar for each number of guesses, or for each run of them if there would be too many bars.
void draw_histogram(const Census& census) {
    constexpr std::size_t most_bars = 24;
    constexpr std::uint64_t longest_bar = 50;
    const std::size_t run = (census.worst() + most_bars - 1) / most_bars;
    std::vector<std::uint64_t> bars((census.worst() + run - 1) / run);
    for (std::size_t index = 0; index < census.worst(); ++index) bars[index / run] += census.histogram[index];
    const std::uint64_t most = std::ranges::max(bars);

    const int margin = run == 1 ? 7 : 15;
    std::cout << std::setw(margin) << "guesses" << "  secrets\n";
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        const std::string last = std::to_string((bar + 1) * run);
        std::cout << std::setw(margin) << (run == 1 ? last : std::to_string(bar * run + 1) + '-' + last)
                  << std::setw(9) << bars[bar] << (bars[bar] > 0 ? "  " : "");
        for (std::uint64_t drawn = 0; drawn * most < bars[bar] * longest_bar; ++drawn) std::cout << "█";
        std::cout << '\n';
    }
}

}  // namespace

void play_every_secret(const Settings& settings, const std::string& player, bool json) {
    const Clock::time_point start = Clock::now();
    Clock::time_point shown = start;
    Effort effort{.threads = settings.threads};
    if (isatty(STDERR_FILENO) == 1) {
        effort.progress = [&shown](const std::string& text) {
            if (Clock::now() - shown < std::chrono::milliseconds(50)) return;
            std::cerr << "\r\x1b[K" + text;
            shown = Clock::now();
        };
    }
    const Census census = play_all(player, settings.size, settings.seed, effort).value();
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    if (shown != start) std::cerr << "\r\x1b[K";

    if (json) {
        const boost::json::object result{
            {"total", census.total()},
            {"worst", census.worst()},
            {"histogram", boost::json::array(census.histogram.begin(), census.histogram.end())},
            {"seconds", seconds}};
        std::cout << boost::json::serialize(result) << '\n';
        return;
    }
    std::cout << normalized(player) << " against all " << census.secrets() << " secrets of "
              << settings.size.text() << "\n\n";
    draw_histogram(census);
    std::cout << std::fixed << std::setprecision(3) << '\n'
              << census.total() << " guesses, worst " << census.worst() << ", average "
              << static_cast<double>(census.total()) / static_cast<double>(census.secrets()) << " ("
              << seconds << " s)\n";
}

}  // namespace gameframe::mastermind::driver
