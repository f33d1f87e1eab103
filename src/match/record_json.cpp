// How a Record is written. docs/saved-games.md describes the format.

#include <algorithm>
#include <array>
#include <limits>

#include <gameframe/match/record.hpp>
#include <gameframe/match/schedule.hpp>

#include "support/json_fields.hpp"

namespace gameframe {
namespace {

constexpr std::array<const char*, 3> ending_names{"rules", "resignation", "ply_cap"};
constexpr std::array<const char*, 3> value_names{"loss", "draw", "win"};
constexpr std::int64_t largest_integer = std::numeric_limits<std::int64_t>::max();

template <class Items>
json::array array_of(const Items& items) {
    return json::array(items.begin(), items.end());
}

// A seed is text, since many readers of JSON would round so large a number.
std::string seed_text(Seed seed) { return std::to_string(seed.value()); }

std::uint64_t read_bits(const JsonField& field) {
    const auto number = to_number<std::uint64_t>(trimmed(field.text()));
    field.require(number.has_value(), "a whole number in quotes");
    return *number;
}

Seed read_seed(const JsonField& field) { return Seed(read_bits(field)); }

int index_among(const JsonField& field, const std::array<const char*, 3>& names, const char* wanted) {
    const auto* found = std::ranges::find(names, normalized(field.text()));
    field.require(found != names.end(), wanted);
    return static_cast<int>(found - names.begin());
}

/// A number for each seat, or none if the field is absent.
std::vector<int> read_by_seat(const JsonField& field, std::size_t seats) {
    if (!field) return {};
    std::vector<int> numbers = field.list([](const JsonField& number) {
        return static_cast<int>(
            number.integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
    });
    field.require(numbers.size() == seats, "one number for each player");
    return numbers;
}

TeamNumbers read_teams(const JsonField& field, std::size_t seats) {
    TeamNumbers teams = read_by_seat(field, seats);
    const auto team_of = [&teams](Seat seat) { return teams[seat.index()]; };
    if (field)
        field.require(teams == team_numbers(Teams(static_cast<int>(seats), team_of)),
                      "teams that are numbered from 1 in the order of their first seats");
    return teams;
}

json::object result_json(const RecordedResult& result) {
    json::array values;
    for (const Value value : result.values) values.emplace_back(to_string(value));
    json::object written;
    written["ending"] = ending_names.at(static_cast<std::size_t>(result.ending));
    written["values"] = std::move(values);
    if (!result.margins.empty()) written["margins"] = array_of(result.margins);
    if (!result.points.empty()) written["points"] = array_of(result.points);
    if (!result.teams.empty()) written["teams"] = array_of(result.teams);
    if (!result.reason.empty()) written["reason"] = result.reason;
    return written;
}

RecordedResult read_result(const JsonField& field, std::size_t seats) {
    RecordedResult result;
    result.ending =
        static_cast<Ending>(index_among(field["ending"], ending_names, "rules, resignation or ply_cap"));
    result.values = field["values"].list([](const JsonField& value) {
        return static_cast<Value>(index_among(value, value_names, "win, draw or loss") - 1);
    });
    field["values"].require(result.values.size() == seats, "one value for each player");
    result.margins = read_by_seat(field["margins"], seats);
    result.points = read_by_seat(field["points"], seats);
    result.teams = read_teams(field["teams"], seats);
    if (field["reason"]) result.reason = field["reason"].text();
    return result;
}

json::object plan_json(const MatchPlan& plan) {
    json::object written;
    if (plan.roster)
        written["roster"] = {{"size", plan.roster->size}, {"hash", std::to_string(plan.roster->hash)}};
    else
        written["players"] = array_of(plan.players);
    written["seed"] = seed_text(plan.seed);
    written["games"] = plan.games;
    written["opening"] = plan.opening;
    if (plan.gauntlet) written["gauntlet"] = true;
    if (plan.position) written["position"] = *plan.position;
    if (!plan.moves.empty()) written["moves"] = array_of(plan.moves);
    if (plan.clock)
        written["clock"] = {{"base_us", plan.clock->base.count()},
                            {"increment_us", plan.clock->increment.count()}};
    if (plan.sprt) written["sprt"] = plan.sprt->text();
    if (!plan.teams.empty()) written["teams"] = array_of(plan.teams);
    if (plan.by_points) written["by_points"] = true;
    if (plan.cutoff.max_moves != default_ply_cap) written["max_moves"] = plan.cutoff.max_moves;
    if (plan.cutoff.repetitions > 0) written["repetitions"] = plan.cutoff.repetitions;
    if (!plan.fingerprint.empty()) written["fingerprint"] = plan.fingerprint;
    return written;
}

MatchPlan read_plan(const JsonField& field, const Record& record) {
    MatchPlan plan{record.game, static_cast<int>(record.players.size())};
    if (const JsonField roster = field["roster"])
        plan.roster = {static_cast<std::size_t>(roster["size"].integer(1, Schedule::most_players)),
                       read_bits(roster["hash"])};
    else
        plan.players = field["players"].texts();
    plan.seed = read_seed(field["seed"]);
    plan.games = static_cast<std::uint64_t>(field["games"].integer(1, MatchPlan::most_games));
    plan.opening = static_cast<int>(field["opening"].integer(0, default_ply_cap));
    plan.gauntlet = field["gauntlet"] && field["gauntlet"].flag();
    if (field["position"]) plan.position = field["position"].text();
    if (field["moves"]) plan.moves = field["moves"].texts();
    if (const JsonField clock = field["clock"])
        plan.clock = {Duration(clock["base_us"].integer(0, largest_integer)),
                      Duration(clock["increment_us"].integer(0, largest_integer))};
    if (field["sprt"]) plan.sprt = Sprt::parse(field["sprt"].text());
    if (field["fingerprint"]) plan.fingerprint = field["fingerprint"].text();
    plan.teams = read_teams(field["teams"], record.players.size());
    plan.by_points = field["by_points"] && field["by_points"].flag();
    if (const JsonField most = field["max_moves"])
        plan.cutoff.max_moves = static_cast<int>(most.integer(1, default_ply_cap));
    if (const JsonField most = field["repetitions"])
        plan.cutoff.repetitions = static_cast<int>(most.integer(0, default_ply_cap));
    return plan;
}

}  // namespace

std::string Record::text() const {
    json::object written;
    // A game by itself takes the first version that can hold it, so that more releases can open it.
    const bool grown = result && (!result->points.empty() || !result->teams.empty());
    const int version_alone = grown ? 2 : 1;
    written["gameframe"] = match ? match->version : version_alone;
    written["game"] = game;
    if (match) written["number"] = number;
    written["seed"] = seed_text(seed);
    written["players"] = array_of(players);
    written["position"] = position;
    written["moves"] = array_of(moves);
    written["result"] = result ? json::value(result_json(*result)) : json::value();
    if (luck) written["luck"] = true;
    if (match) written["match"] = plan_json(*match);
    return serialized(written);
}

Record Record::parse(std::string_view text) {
    const json::value parsed = parse_versioned(text, "gameframe", MatchPlan::latest_version, "a saved game");
    const JsonField line(&parsed, "");
    Record record{line["game"].text(), read_seed(line["seed"]), line["players"].texts(),
                  line["position"].text(), line["moves"].texts()};
    line["players"].require(!record.players.empty() && record.players.size() <= max_seats, "1 to 8 players");
    if (line["result"]) record.result = read_result(line["result"], record.players.size());
    if (line["match"]) {
        record.match = read_plan(line["match"], record);
        record.match->version = static_cast<int>(line["gameframe"].integer(1, MatchPlan::latest_version));
        record.luck = line["luck"] && line["luck"].flag();
        record.number = static_cast<std::uint64_t>(line["number"].integer(1, largest_integer));
        line["result"].require(record.result.has_value(), "a result, in a game of a match");
    }
    return record;
}

}  // namespace gameframe
