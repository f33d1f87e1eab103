#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

#include <gameframe/core/text.hpp>
#include <gameframe/match/record_file.hpp>
#include <gameframe/match/report.hpp>

namespace gameframe {
namespace {

/// Standings for games that belong to no match, where players are known only by their names.
class SingleGames {
public:
    bool empty() const { return seen_.empty(); }
    const Report& report() const { return report_; }

    void add(const Record& record) {
        if (empty()) {
            report_.game = record.game;
            seats_ = record.players.size();
        }
        if (record.game != report_.game || record.players.size() != seats_)
            throw BadInput(
                "this is of another game, or has other options, than those before; report on each apart");
        if (!seen_.insert(std::hash<std::string>()(record.text())).second) {
            ++report_.repeats;
        } else if (!record.result) {
            ++report_.unfinished;
        } else {
            GameSummary summary = GameSummary::of(record, seating(names_of_sides(record)));
            report_.seats = static_cast<int>(summary.seating.size());
            report_.by_points = report_.by_points || (summary.scored && report_.seats != 2);
            summary.digest = GameDigest::of(record);
            report_.standings.add({&summary, 1});
        }
    }

private:
    /// Partners with different names stand together, as "hard & human".
    static std::vector<std::string> names_of_sides(const Record& record) {
        std::map<std::size_t, std::set<std::string>> members;
        for (std::size_t seat = 0; seat < record.players.size(); ++seat)
            members[side_of(seat, record.result->teams)].insert(record.players[seat]);
        std::vector<std::string> names;
        names.reserve(members.size());
        for (const auto& [side, partners] : members)
            names.push_back(joined(std::vector(partners.begin(), partners.end()), " & "));
        return names;
    }

    /// A name that is at a table twice stands for two players, as in a match.
    Seating seating(const std::vector<std::string>& names) {
        Seating places;
        for (auto name = names.begin(); name != names.end(); ++name) {
            const auto [place, fresh] = places_.try_emplace({*name, std::count(names.begin(), name, *name)});
            if (fresh) place->second = report_.standings.add_player(*name);
            places.push_back(place->second);
        }
        return places;
    }

    Report report_;
    std::size_t seats_ = 0;
    std::unordered_set<std::size_t> seen_;
    std::map<std::pair<std::string, std::ptrdiff_t>, std::size_t> places_;
};

}  // namespace

Report Report::of(const Scoreboard& scoreboard) {
    const MatchPlan& plan = scoreboard.plan();
    Report report{plan.game, plan.sides(),      scoreboard.standings(),
                  plan,      scoreboard.sprt(), scoreboard.missing()};
    report.by_points = plan.by_points;
    report.repeats = scoreboard.repeats();
    for (std::uint64_t game = 1; report.first_missing.size() < std::min<std::uint64_t>(report.missing, 10);
         ++game)
        if (!scoreboard.has(game)) report.first_missing.push_back(game);
    return report;
}

Report Report::read(const std::vector<std::filesystem::path>& files) {
    std::optional<Scoreboard> match;
    std::optional<MatchPlan> plan;
    SingleGames singles;
    const auto count = [&](Record&& record) {
        if (record.match && !match && singles.empty()) match.emplace(plan.emplace(*record.match));
        if (record.match.has_value() != match.has_value())
            throw BadInput(
                "single games and the games of a match cannot share a table; report on each apart");
        if (match && *record.match != *plan)
            throw BadInput("this is of a match with " + difference(*record.match, *plan) +
                           " than the games before; report on each match apart");
        if (match)
            match->add(record);
        else
            singles.add(record);
    };
    std::vector<std::filesystem::path> torn;
    for (const std::filesystem::path& file : files)
        if (read_records(file, count).torn) torn.push_back(file);
    Report report = match ? of(*match) : singles.report();
    report.torn = std::move(torn);
    return report;
}

}  // namespace gameframe
