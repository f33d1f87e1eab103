#include <algorithm>

#include <gameframe/match/standings.hpp>

namespace gameframe {
namespace {

bool forfeited(const GameSummary& game, std::size_t side) {
    return game.ending == Ending::resignation && game.values[side] == Value::loss;
}

void count_value(Tally& tally, Value value) {
    if (value == Value::draw)
        ++tally.draws;
    else
        ++(value == Value::win ? tally.wins : tally.losses);
}

/// Adds a block's lead of `player` over `opponent`. A game that was cut off counts as level.
void add_lead(BlockLeads& leads, std::span<const GameSummary> block, std::size_t player,
              std::size_t opponent) {
    double total = 0;
    double count = 0;
    int forfeits = 0;  // the opponent's less the player's
    const auto meet = [&](const GameSummary& ours, const GameSummary& theirs) {
        for (std::size_t our = 0; our < ours.seating.size(); ++our) {
            for (std::size_t their = 0; their < theirs.seating.size(); ++their) {
                if (ours.seating[our] != player || theirs.seating[their] != opponent) continue;
                ++count;
                if (ours.ending == Ending::rules && theirs.ending == Ending::rules)
                    total += ours.points[our] - theirs.points[their];
                forfeits +=
                    static_cast<int>(forfeited(theirs, their)) - static_cast<int>(forfeited(ours, our));
            }
        }
    };
    for (const GameSummary& ours : block)
        for (const GameSummary& theirs : block)
            if (&ours == &theirs || ours.seating.size() == 1) meet(ours, theirs);
    if (forfeits != 0)
        leads.add_forfeit(forfeits > 0, count);
    else
        leads.add(total, count);
}

}  // namespace

GameSummary GameSummary::of(const Record& record, const Seating& seating) {
    GameSummary summary{seating, {}, record.result->ending, static_cast<int>(record.moves.size())};
    summary.take_from(*record.result);
    if (record.match && record.match->version == 1) summary.scored = false;
    return summary;
}

void GameSummary::take_from(const RecordedResult& result) {
    scored = ending == Ending::rules ? !result.points.empty() : !result.margins.empty();
    std::array<int, max_seats> members{};
    for (std::size_t seat = 0; seat < result.values.size(); ++seat) {
        const std::size_t side = side_of(seat, result.teams);
        values.at(side) = result.values[seat];
        ++members.at(side);
        if (!result.points.empty()) points.at(side) += result.points.at(seat);
    }
    for (std::size_t side = 0; side < seating.size(); ++side)
        points.at(side) /= std::max(members.at(side), 1);
}

Tally meetings(std::span<const GameSummary> games, std::size_t player, std::size_t opponent) {
    Tally tally;
    for (const GameSummary& game : games) {
        for (std::size_t ours = 0; ours < game.seating.size(); ++ours) {
            if (game.seating[ours] != player) continue;
            for (std::size_t theirs = 0; theirs < game.seating.size(); ++theirs) {
                if (game.seating[theirs] != opponent) continue;
                const int lead = static_cast<int>(game.values[ours]) - static_cast<int>(game.values[theirs]);
                count_value(tally, static_cast<Value>(std::clamp(lead, -1, 1)));
            }
        }
    }
    return tally;
}

std::size_t Standings::add_player(std::string name) {
    players_.emplace_back().name = std::move(name);
    return players_.size() - 1;
}

void Standings::learn_name(std::size_t player, const std::string& name) {
    if (std::string& known = players_.at(player).name; known.empty()) known = name;
}

void Standings::add(std::span<const GameSummary> block) {
    Seating table;
    const bool alone = block.front().seating.size() == 1;
    for (const GameSummary& game : block.first(alone ? block.size() : 1))
        for (const std::size_t player : game.seating)
            if (std::ranges::find(table, player) == table.end()) table.push_back(player);
    for (const GameSummary& game : block) {
        count(game);
        if (game.digest) compare(game, alone ? game.seating : table);
    }
    if (block.front().scored) count_points(block, table);
    if (alone) return;
    for (const std::size_t player : table) {
        std::uint64_t all_points = 0;
        std::uint64_t all_most = 0;
        for (const std::size_t opponent : table) {
            if (opponent == player) continue;
            const Tally met = meetings(block, player, opponent);
            all_points += met.points();
            all_most += 2 * met.games();
            if (opponent < player) continue;
            Tally& pair = pairs_[{player, opponent}];
            pair.wins += met.wins;
            pair.draws += met.draws;
            pair.losses += met.losses;
            pair.scores.add(met.points(), 2 * met.games(), block.size());
        }
        players_[player].scores.add(all_points, all_most, block.size());
    }
}

void Standings::count_points(std::span<const GameSummary> block, const Seating& table) {
    scored_ = true;
    for (const GameSummary& game : block) without_points_ += game.ending == Ending::rules ? 0 : 1;
    for (const std::size_t player : table) {
        double total = 0;
        double count = 0;
        for (const GameSummary& game : block) {
            for (std::size_t side = 0; side < game.seating.size(); ++side) {
                if (game.ending != Ending::rules || game.seating[side] != player) continue;
                total += game.points[side];
                ++count;
            }
        }
        if (count > 0) players_[player].scored_points.add(total, count);
        for (const std::size_t opponent : table)
            if (player < opponent) add_lead(pairs_[{player, opponent}].leads, block, player, opponent);
    }
}

void Standings::compare(const GameSummary& game, const Seating& table) {
    std::uint64_t key = mix(game.digest->start) ^ game.digest->moves;
    for (const std::size_t player : game.seating) key = mix(key + player + 1);
    const std::uint64_t earlier = copies_[key]++;
    variety_.add(*game.digest, earlier);
    for (const std::size_t player : table) {
        players_[player].scores.variety.add(*game.digest, earlier);
        for (const std::size_t opponent : table)
            if (player < opponent) pairs_[{player, opponent}].scores.variety.add(*game.digest, earlier);
    }
}

void Standings::count(const GameSummary& game) {
    ++games_;
    if (game.ending == Ending::ply_cap) ++capped_;
    for (std::size_t seat = 0; seat < game.seating.size(); ++seat) {
        Standing& player = players_.at(game.seating[seat]);
        count_value(player, game.values[seat]);
        if (forfeited(game, seat)) ++player.forfeits;
        if (game.seating.size() == 1) ++player.lengths[game.plies];
    }
}

}  // namespace gameframe
