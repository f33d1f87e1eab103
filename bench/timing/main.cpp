// The timing table: every game against every player and command, through every interface.
// Usage: timing_table [FILTER [SEED]]. It runs the rows whose "GAME JOB INTERFACE" holds FILTER.

#include <algorithm>
#include <cstdio>
#include <optional>

#include <gameframe/core/fresh_seed.hpp>
#include <gameframe/plugin/loader.hpp>

#include "job.hpp"

namespace gameframe::timing {
namespace {

/// Each game, and the same at about ten times its area, codes or length if it has such options.
const std::vector<std::pair<std::string, std::string>> sizes{
    {"connect_four", ""},
    {"flip", "flip:dice=8"},
    {"liars_dice", "liars_dice:dice=8,seats=4"},
    {"mastermind", "mastermind:colors=13"},
    {"nim", "nim:stones=210"},
    {"othello", ""},
    {"pig", "pig:target=1000"},
    {"tictactoe", "tictactoe:rows=10,cols=10,line=5"},
};

struct Row {
    std::string name;
    std::string unit;
    double microseconds = 0;  // for a unit
    double more_work = 0;     // the time for a unit at ten times the work, over that
    double larger_game = 0;   // likewise in the large game; 0 if there is none, or it is refused
};

double unit_time(const Sample& sample) { return 1e6 * sample.seconds / std::max(sample.units, 1.0); }

/// The first amount that takes long enough to time, and its sample.
std::pair<std::uint64_t, Sample> calibrated(const Job& job, const std::string& game) {
    const double long_enough = job.interface == "command" ? 0.04 : 0.01;
    constexpr std::uint64_t most = 1 << 24;
    for (std::uint64_t amount = 1;; amount *= 4) {
        if (job.run(game, amount).seconds < long_enough && amount < most) continue;
        // Again, since the first run may only have been disturbed or cold.
        const Sample sample = job.run(game, amount);
        if (sample.seconds >= long_enough || amount >= most) return {amount, sample};
    }
}

/// Empty if the job does not suit the game.
std::optional<Row> measure(const Job& job, Row row, const std::string& usual, const std::string& large) {
    try {
        const auto [amount, sample] = calibrated(job, usual);
        row.microseconds = unit_time(sample);
        row.more_work = unit_time(job.run(usual, 10 * amount)) / row.microseconds;
        if (!large.empty()) row.larger_game = unit_time(calibrated(job, large).second) / row.microseconds;
    } catch (const Unsupported&) {
        if (row.microseconds == 0) return std::nullopt;
    }
    return row;
}

void print_heading(const char* title) {
    std::printf("\n%-50s %21s %9s %9s\n", title, "microseconds", "10x work", "10x game");
}

void print_row(const Row& row) {
    std::printf("%-50s %10.3f %-10s %9.2f", row.name.c_str(), row.microseconds, row.unit.c_str(),
                row.more_work);
    row.larger_game > 0 ? std::printf(" %9.2f\n", row.larger_game) : std::printf(" %9s\n", "-");
    std::fflush(stdout);
}

void print_worst(std::vector<Row> rows, const char* title, double Row::* figure) {
    std::ranges::sort(rows, std::greater(), figure);
    rows.resize(std::min<std::size_t>(rows.size(), 5));
    print_heading(title);
    std::ranges::for_each(rows, print_row);
}

void print_table(const Bench& bench, std::string_view filter) {
    std::vector<Row> rows;
    print_heading("game, job, interface");
    for (const auto& [game, large] : sizes) {
        std::vector<Job> jobs;
        for (const auto list : {library_jobs, command_jobs, page_jobs})
            std::ranges::move(list(bench, game), std::back_inserter(jobs));
        std::ranges::sort(jobs, {}, [](const Job& job) { return std::tie(job.what, job.interface); });
        for (const Job& job : jobs) {
            const std::string name = game + ' ' + job.what + ' ' + job.interface;
            if (!name.contains(filter)) continue;
            if (const auto row = measure(job, {name, "a " + job.unit}, game, large))
                print_row(rows.emplace_back(*row));
        }
    }
    print_worst(rows, "the worst growth with the work", &Row::more_work);
    print_worst(rows, "the worst growth with the game", &Row::larger_game);
}

}  // namespace
}  // namespace gameframe::timing

int main(int argc, char** argv) {
    using namespace gameframe;
    timing::Bench bench;
    const auto given = to_number<std::uint64_t>(argc > 2 ? argv[2] : "");
    bench.seed = given ? Seed(*given) : fresh_seed();
    load_default_modules(bench.catalog);
    std::printf("seed %s\n", std::to_string(bench.seed.value()).c_str());
    timing::print_table(bench, argc > 1 ? argv[1] : "");
}
