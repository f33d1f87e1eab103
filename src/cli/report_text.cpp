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

std::string points_text(double points) {
    const std::string digits = std::abs(points) < 1000
                                   ? fixed(std::abs(points), 2)
                                   : with_commas(static_cast<std::uint64_t>(std::llround(std::abs(points))));
    return points < 0 ? '-' + digits : digits;
}

Row mean_row(Row row, const std::optional<Mean>& mean) {
    row.push_back(mean ? points_text(mean->value) : "-");
    row.push_back(mean && mean->interval
                      ? points_text(mean->interval->low) + " to " + points_text(mean->interval->high)
                      : "-");
    return row;
}

std::string points_tables(const Report& report, const std::vector<std::string>& labels) {
    // Otherwise another table has the wins, or there is nobody to win against.
    const bool with_wins = report.by_points && report.seats > 1;
    std::vector<Row> rows{with_wins ? Row{"player", "wins", "draws", "losses"} : Row{"player", "games"}};
    rows.front().insert(rows.front().end(), {"mean points", "95% interval"});
    for (std::size_t place = 0; const Standing& player : report.standings.players()) {
        Row row{labels[place++]};
        for (const std::uint64_t count :
             with_wins ? std::vector{player.wins, player.draws, player.losses} : std::vector{player.games()})
            row.push_back(with_commas(count));
        rows.push_back(mean_row(std::move(row), mean_points(player)));
    }
    std::string text = table(rows, "lrrrrr");
    if (!report.by_points || report.standings.pairs().empty()) return text;

    rows = {{"player", "against", "mean lead", "95% interval"}};
    for (const auto& [pair, tally] : report.standings.pairs())
        rows.push_back(mean_row({labels[pair.first], labels[pair.second]}, mean_lead(report, tally)));
    return text + "\n\n" + table(rows, "llrr");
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
        if (const auto lengths = mean_moves(player)) {
            const Interval wins = win_interval(player);
            row.insert(row.end(),
                       {percent(static_cast<double>(player.wins) / static_cast<double>(player.games())),
                        percent(wins.low) + " to " + percent(wins.high), fixed(lengths->value, 3)});
            if (const auto& mean = lengths->interval)
                row.push_back(fixed(mean->low, 3) + " to " + fixed(mean->high, 3));
            histograms += "\n\n" + printable(labels[place]) + '\n' + histogram(player);
        }
        row.resize(rows.front().size(), "-");
    }
    return table(rows, "lrrrrrrr") + histograms;
}

std::string tables(const Report& report, const std::vector<std::string>& labels) {
    if (report.by_points) return points_tables(report, labels);
    const std::string text = (report.seats == 1 ? solo_tables : rated_tables)(report.standings, labels);
    return report.standings.scored() ? text + "\n\n" + points_tables(report, labels) : text;
}

std::string sprt_text(const Sprt& test, const SprtState& state, const std::string& first, bool by_points) {
    const std::string unit = by_points ? " normalised Elo, in points" : " Elo";
    const std::string elo0 = fixed(test.elo0, test.elo0 == std::round(test.elo0) ? 0 : 2);
    const std::string elo1 = fixed(test.elo1, test.elo1 == std::round(test.elo1) ? 0 : 2);
    std::string text = "SPRT: no answer yet";
    if (state.answer == SprtState::Answer::only_repeats)
        text = "SPRT: no answer, and none can come, since the games only repeat";
    if (state.answer == SprtState::Answer::elo1)
        text = "SPRT passed: " + first + " leads by more than " + elo0 + unit;
    if (state.answer == SprtState::Answer::elo0)
        text = "SPRT failed: " + first + " does not lead by " + elo1 + unit;
    return text + " (LLR " + fixed(state.ratio, 2) + ", bounds " + fixed(state.lower, 2) + " and " +
           fixed(state.upper, 2) + ").";
}

std::string verdict_text(const Mean& lead, const std::vector<std::string>& labels, bool by_points) {
    if (!lead.interval || (lead.interval->low <= 0 && lead.interval->high >= 0))
        return "These games do not show which player is stronger.";
    const double size = std::abs(lead.value);
    return printable(lead.value > 0 ? labels.front() : labels.back()) + " is stronger, by about " +
           (by_points ? points_text(size) + " points a game." : fixed(size, 0) + " Elo.");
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
        lines.push_back(
            sprt_text(*report.plan->sprt, *report.sprt, printable(labels.front()), report.by_points));
    else if (const auto lead = first_lead(report))
        lines.push_back(verdict_text(*lead, labels, report.by_points));
    if (report.standings.effective_games() < static_cast<double>(report.standings.games()))
        lines.push_back(repeats_text(report));
    for (std::size_t place = 0; place < labels.size(); ++place)
        if (const std::uint64_t forfeits = report.standings.players()[place].forfeits)
            lines.push_back(printable(labels[place]) + " forfeited " + counted(forfeits, "game") + '.');
    if (const std::uint64_t capped = report.standings.capped())
        lines.push_back(counted(capped, "game") +
                        " cut off and counted as drawn; --max-moves sets how long one may go on.");
    if (const std::uint64_t early = report.standings.without_points())
        lines.push_back("The mean points leave out " + counted(early, "game") +
                        " that ended early, without any.");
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
    text += "\n\n" + tables(report, labels);
    const std::vector<std::string> lines = remarks(report, labels);
    return lines.empty() ? text : text + "\n\n" + joined(lines, "\n");
}

}  // namespace gameframe::cli
