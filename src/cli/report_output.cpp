// A Report for programs and spreadsheets.

#include "cli/report_output.hpp"

#include <cmath>

#include "cli/json.hpp"

namespace gameframe::cli {
namespace {

/// JSON has no infinity, so a missing bound is null.
json::value finite(double number) { return std::isfinite(number) ? json::value(number) : json::value(); }

void add_tally(json::object& object, const Tally& tally) {
    object["wins"] = tally.wins;
    object["draws"] = tally.draws;
    object["losses"] = tally.losses;
    const Rating rating = tally.scores.rating().value_or(Rating{NAN, NAN, {NAN, NAN}, NAN});
    object["score"] = finite(rating.score);
    object["elo"] = finite(rating.elo);
    object["elo_low"] = finite(rating.interval.low);
    object["elo_high"] = finite(rating.interval.high);
    object["los"] = finite(rating.superiority);
}

void add_mean(json::object& object, const std::string& key, const std::optional<Mean>& mean) {
    const Interval interval = mean.value_or(Mean{}).interval.value_or(Interval{NAN, NAN});
    object[key] = finite(mean ? mean->value : NAN);
    object[key + "_low"] = finite(interval.low);
    object[key + "_high"] = finite(interval.high);
}

void add_solo_results(json::object& object, const Standing& player, bool by_points) {
    const bool has_rate = player.games() > 0 && !by_points;
    const Interval wins = has_rate ? win_interval(player) : Interval{NAN, NAN};
    object["win_rate"] =
        finite(has_rate ? static_cast<double>(player.wins) / static_cast<double>(player.games()) : NAN);
    object["win_rate_low"] = finite(wins.low);
    object["win_rate_high"] = finite(wins.high);
    add_mean(object, "mean_moves", mean_moves(player));
}

/// Every player of a report has the same keys, which are also the columns of the CSV.
json::object player_json(const Standing& player, const Report& report) {
    json::object object{{"name", player.name}, {"games", player.games()}};
    add_tally(object, player);
    object["forfeits"] = player.forfeits;
    if (report.seats == 1) add_solo_results(object, player, report.by_points);
    if (report.by_points || report.standings.scored()) add_mean(object, "mean_points", mean_points(player));
    return object;
}

json::object sprt_json(const Sprt& test, const SprtState& state) {
    json::value passed;
    if (state.answer == SprtState::Answer::elo0 || state.answer == SprtState::Answer::elo1)
        passed = state.answer == SprtState::Answer::elo1;
    return {{"elo0", test.elo0},  {"elo1", test.elo1},    {"alpha", test.alpha},  {"beta", test.beta},
            {"llr", state.ratio}, {"lower", state.lower}, {"upper", state.upper}, {"passed", passed}};
}

std::string csv_cell(const json::value& value) {
    if (value.is_null()) return "";
    if (value.is_double()) return fixed(value.get_double(), 4);
    if (!value.is_string()) return json::serialize(value);
    // A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe comes first.
    const std::string text = printable(value.get_string());
    std::string cell = trimmed(text).find_first_of("=+-@") == 0 ? "\"'" : "\"";
    for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

}  // namespace

std::optional<Mean> mean_moves(const Standing& player) {
    if (player.lengths.empty()) return std::nullopt;
    const auto games = static_cast<double>(player.games());
    double total = 0;
    for (const auto& [length, count] : player.lengths) total += length * static_cast<double>(count);
    Mean lengths{total / games};
    double squares = 0;
    for (const auto& [length, count] : player.lengths)
        squares += std::pow(length - lengths.value, 2) * static_cast<double>(count);
    // Games that all had one length do not show how far others might differ.
    if (const double evidence = games * player.scores.variety.weight(player.games());
        evidence >= 2 && squares > 0)
        lengths.interval = mean_interval(lengths.value, squares / games, evidence);
    return lengths;
}

std::optional<Mean> mean_points(const Standing& player) {
    return player.scored_points.mean(player.scores.variety.weight(player.games()));
}

std::optional<Mean> mean_lead(const Report& report, const Tally& pair) {
    const Standings& all = report.standings;
    return pair.leads.mean(report.seats == 1 ? all.variety().weight(all.games())
                                             : pair.scores.variety.weight(pair.games()));
}

std::optional<Mean> first_lead(const Report& report) {
    const Standings& standings = report.standings;
    if (standings.players().size() != 2 || standings.pairs().empty()) return std::nullopt;
    if (report.by_points) return mean_lead(report, standings.pairs().begin()->second);
    const std::optional<Rating> rating = standings.players().front().scores.rating();
    return rating ? std::optional(Mean{rating->elo, rating->interval}) : std::nullopt;
}

Interval win_interval(const Standing& player) {
    const auto games = static_cast<double>(player.games());
    return proportion_interval(static_cast<double>(player.wins) / games,
                               games * player.scores.variety.weight(player.games()));
}

json::object report_json(const Report& report) {
    json::array players;
    for (const Standing& player : report.standings.players()) {
        json::object object = player_json(player, report);
        for (const auto& [length, games] : player.lengths) {
            json::value& histogram = object["histogram"];
            (histogram.is_null() ? histogram.emplace_object()
                                 : histogram.as_object())[std::to_string(length)] = games;
        }
        players.push_back(std::move(object));
    }
    json::array pairs;
    for (const auto& [pair, tally] : report.standings.pairs()) {
        json::object object{{"player", pair.first + 1}, {"against", pair.second + 1}};
        add_tally(object, tally);
        if (report.standings.scored()) add_mean(object, "lead", mean_lead(report, tally));
        pairs.push_back(std::move(object));
    }
    json::object object{{"games", report.standings.games()}, {"players", std::move(players)},
                        {"pairs", std::move(pairs)},         {"missing", report.missing},
                        {"repeats", report.repeats},         {"unfinished", report.unfinished}};
    const Variety& variety = report.standings.variety();
    object["compared_games"] = variety.compared();
    object["distinct_games"] = variety.distinct();
    object["effective_games"] = report.standings.effective_games();
    object["cut_off"] = report.standings.capped();
    object["by_points"] = report.by_points;
    if (report.plan) object["seed"] = std::to_string(report.plan->seed.value());
    if (report.sprt) object["sprt"] = sprt_json(*report.plan->sprt, *report.sprt);
    return object;
}

std::string report_csv(const Report& report) {
    std::vector<std::string> cells;
    for (const auto& column : player_json({}, report)) cells.emplace_back(column.key());
    std::string text = joined(cells, ",");
    for (const Standing& player : report.standings.players()) {
        cells.clear();
        for (const auto& column : player_json(player, report)) cells.push_back(csv_cell(column.value()));
        text += '\n' + joined(cells, ",");
    }
    return text;
}

void require_one_format(const Arguments& arguments) {
    if (arguments.has("json") && arguments.has("csv"))
        throw BadInput("--json and --csv exclude each other; keep one");
}

void print_report(const Report& report, const Arguments& arguments, double seconds,
                  const std::string& footer) {
    if (arguments.has("json")) {
        json::object object = report_json(report);
        object["seconds"] = seconds;
        print_json(object);
    } else {
        print(arguments.has("csv") ? report_csv(report) : report_text(report) + footer);
    }
}

}  // namespace gameframe::cli
