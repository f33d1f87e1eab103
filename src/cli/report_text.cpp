// A Report for people.

#include <algorithm>
#include <cmath>
#include <numeric>

#include <gameframe/plugin/spec.hpp>

#include "cli/output.hpp"
#include "cli/report_output.hpp"

namespace gameframe::cli {
namespace {

using Row = std::vector<std::string>;

std::string percent(double share) { return fixed(100 * share, 1) + '%'; }

std::string signed_elo(double elo) {
    const std::string digits = fixed(std::abs(elo), 0);
    return digits == "0" ? digits : (elo < 0 ? '-' : '+') + digits;
}

std::string elo_range(const Interval& interval) {
    return signed_elo(interval.low) + " to " + signed_elo(interval.high);
}

/// Names for the table, where a repeated one gets a number.
std::vector<std::string> labels_of(const Standings& standings) {
    std::map<std::string, int> uses;
    std::vector<std::string> labels;
    for (const Standing& player : standings.players()) {
        const std::string name = player.name.empty() ? "(no games)" : player.name;
        const int use = ++uses[name];
        labels.push_back(name + (use == 1 ? "" : " #" + std::to_string(use)));
    }
    return labels;
}

Row rated_row(Row row, const Tally& tally) {
    for (const std::uint64_t count : {tally.wins, tally.draws, tally.losses})
        row.push_back(with_commas(count));
    if (const auto rating = tally.scores.rating())
        row.insert(row.end(), {percent(rating->score), signed_elo(rating->elo), elo_range(rating->interval),
                               percent(rating->superiority)});
    else
        row.insert(row.end(), 4, "-");
    return row;
}

std::string rated_tables(const Standings& standings, const std::vector<std::string>& labels) {
    const auto score = [&](std::size_t player) {
        return standings.players()[player].scores.rating().value_or(Rating{-1}).score;
    };
    std::vector<std::size_t> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t player) { return std::pair(-score(player), player); });

    std::vector<Row> rows{{"player", "wins", "draws", "losses", "score", "Elo", "95% interval", "LOS"}};
    for (const std::size_t player : order)
        rows.push_back(rated_row({labels[player]}, standings.players()[player]));
    std::string text = table(rows, "lrrrrrrr");
    if (labels.size() <= 2) return text;

    rows.resize(1);
    rows.front().insert(rows.front().begin() + 1, "against");
    for (const auto& [pair, tally] : standings.pairs())
        rows.push_back(rated_row({labels[pair.first], labels[pair.second]}, tally));
    return text + "\n\n" + table(rows, "llrrrrrrr");
}

std::string histogram(const Standing& player) {
    constexpr int most_rows = 20;
    constexpr double widest = 40;
    const int shortest = player.lengths.begin()->first;
    const int step = (player.lengths.rbegin()->first - shortest) / most_rows + 1;
    std::map<int, std::uint64_t> counts;
    std::uint64_t most = 0;
    for (const auto& [length, games] : player.lengths)
        most = std::max(most, counts[(length - shortest) / step] += games);

    std::vector<Row> rows{{"moves", "games"}};
    for (int bin = 0; bin <= counts.rbegin()->first; ++bin) {
        const int from = shortest + bin * step;
        const double bar = std::ceil(widest * static_cast<double>(counts[bin]) / static_cast<double>(most));
        rows.push_back({std::to_string(from) + (step == 1 ? "" : '-' + std::to_string(from + step - 1)),
                        with_commas(counts[bin]), std::string(static_cast<std::size_t>(bar), '#')});
    }
    return table(rows, "rrl");
}

std::string solo_tables(const Standings& standings, const std::vector<std::string>& labels) {
    std::vector<Row> rows{
        {"player", "wins", "draws", "losses", "win rate", "95% interval", "mean moves", "95% interval"}};
    std::string histograms;
    for (std::size_t place = 0; place < labels.size(); ++place) {
        const Standing& player = standings.players()[place];
        Row& row = rows.emplace_back(Row{labels[place], with_commas(player.wins), with_commas(player.draws),
                                         with_commas(player.losses)});
        if (const auto lengths = Lengths::of(player)) {
            const Interval wins = win_interval(player);
            row.insert(row.end(),
                       {percent(static_cast<double>(player.wins) / static_cast<double>(player.games())),
                        percent(wins.low) + " to " + percent(wins.high), fixed(lengths->mean, 3)});
            if (const auto& mean = lengths->interval)
                row.push_back(fixed(mean->low, 3) + " to " + fixed(mean->high, 3));
            histograms += "\n\n" + printable(labels[place]) + '\n' + histogram(player);
        }
        row.resize(rows.front().size(), "-");
    }
    return table(rows, "lrrrrrrr") + histograms;
}

std::string sprt_text(const Sprt& test, const SprtState& state, const std::string& first) {
    const std::string elo0 = fixed(test.elo0, test.elo0 == std::round(test.elo0) ? 0 : 2);
    const std::string elo1 = fixed(test.elo1, test.elo1 == std::round(test.elo1) ? 0 : 2);
    std::string text = "SPRT: no answer yet";
    if (state.answer == SprtState::Answer::only_repeats)
        text = "SPRT: no answer, and none can come, since the games only repeat";
    if (state.answer == SprtState::Answer::elo1)
        text = "SPRT passed: " + first + " leads by more than " + elo0 + " Elo";
    if (state.answer == SprtState::Answer::elo0)
        text = "SPRT failed: " + first + " does not lead by " + elo1 + " Elo";
    return text + " (LLR " + fixed(state.ratio, 2) + ", bounds " + fixed(state.lower, 2) + " and " +
           fixed(state.upper, 2) + ").";
}

std::string verdict_text(const Rating& first, const std::vector<std::string>& labels) {
    if (first.interval.low <= 0 && first.interval.high >= 0)
        return "These games do not show which player is stronger.";
    return printable(first.elo > 0 ? labels.front() : labels.back()) + " is stronger, by about " +
           fixed(std::abs(first.elo), 0) + " Elo.";
}

std::string counted(std::uint64_t count, const std::string& thing) {
    return with_commas(count) + ' ' + thing + (count == 1 ? "" : "s");
}

std::string repeats_text(const Report& report) {
    const Standings& standings = report.standings;
    const Variety& variety = standings.variety();
    const double worth = standings.effective_games();
    std::string text = (variety.compared() < standings.games() ? "The first " : "The ") +
                       counted(variety.compared(), "game") + " hold " +
                       counted(variety.distinct(), "distinct game") +
                       ". A repeat is no new evidence, so the match counts as " +
                       counted(static_cast<std::uint64_t>(std::llround(worth)), "game") + '.';
    if (report.plan && report.seats > 1 && 2 * worth < static_cast<double>(standings.games()))
        text += "\nTo vary the games, give a longer --opening.";
    return text;
}

std::vector<std::string> remarks(const Report& report, const std::vector<std::string>& labels) {
    std::vector<std::string> lines;
    if (report.sprt)
        lines.push_back(sprt_text(*report.plan->sprt, *report.sprt, printable(labels.front())));
    else if (const auto first = report.standings.players().front().scores.rating();
             first && labels.size() == 2)
        lines.push_back(verdict_text(*first, labels));
    if (report.standings.effective_games() < static_cast<double>(report.standings.games()))
        lines.push_back(repeats_text(report));
    for (std::size_t place = 0; place < labels.size(); ++place)
        if (const std::uint64_t forfeits = report.standings.players()[place].forfeits)
            lines.push_back(printable(labels[place]) + " forfeited " + counted(forfeits, "game") + '.');
    if (const std::uint64_t capped = report.standings.capped())
        lines.push_back(counted(capped, "endless game") + " counted as drawn.");
    if (report.unfinished > 0)
        lines.push_back(counted(report.unfinished, "unfinished game") + " not counted.");
    return lines;
}

}  // namespace

std::string elo_text(const Rating& rating) {
    return signed_elo(rating.elo) + " (" + elo_range(rating.interval) + ')';
}

std::string report_text(const Report& report) {
    if (report.standings.players().empty()) return "No finished games.";
    // Only the name, since an option may be a secret.
    std::string text =
        printable(Spec::parse(report.game).name) + ": " + counted(report.standings.games(), "game");
    if (report.plan) {
        text += ", seed " + std::to_string(report.plan->seed.value());
        if (report.plan->opening > 0)
            text +=
                ", openings of " + counted(static_cast<std::uint64_t>(report.plan->opening), "random move");
    }
    const std::vector<std::string> labels = labels_of(report.standings);
    text += "\n\n" + (report.seats == 1 ? solo_tables : rated_tables)(report.standings, labels);
    const std::vector<std::string> lines = remarks(report, labels);
    return lines.empty() ? text : text + "\n\n" + joined(lines, "\n");
}

}  // namespace gameframe::cli
