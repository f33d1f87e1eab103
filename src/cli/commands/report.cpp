#include "cli/output.hpp"
#include "cli/report_output.hpp"
#include "cli/saved_games.hpp"

namespace gameframe::cli {
namespace {

Status run_report(Context& context) {
    require_one_format(context.arguments());
    const Stopwatch stopwatch;
    const std::vector<std::string>& files = context.arguments().operands();
    const Report report = Report::read({files.begin(), files.end()});
    print_report(report, context.arguments(), stopwatch.seconds());

    for (const std::filesystem::path& file : report.torn) warn_of_torn(file);
    if (report.repeats > 0) warn("repeated games, each counted once: " + with_commas(report.repeats));
    if (report.missing > 0) {
        std::vector<std::string> numbers;
        numbers.reserve(report.first_missing.size());
        for (const std::uint64_t game : report.first_missing) numbers.push_back(std::to_string(game));
        warn("missing games: " + with_commas(report.missing) + " (number " + joined(numbers, ", ") +
             (report.missing > numbers.size() ? ", ..." : "") +
             "); name every shard's file, or finish the match");
    }
    return Status::done;
}

}  // namespace

Command report_command() {
    return {"report",
            "FILE...",
            1,
            any_number,
            "Rebuild the standings from saved games",
            {csv_flag, json_flag},
            "The files are those of one match, such as its shards, or hold single games.\n"
            "Games that are missing or repeated are pointed out, and none is counted twice.\n\n"
            "Example:\n  gameframe report results.*.jsonl --csv",
            run_report};
}

}  // namespace gameframe::cli
