#include <algorithm>

#include <gameframe/match/standings.hpp>

namespace gameframe {
namespace {

void count_value(Tally& tally, Value value) {
    if (value == Value::draw)
        ++tally.draws;
    else
        ++(value == Value::win ? tally.wins : tally.losses);
}

}  // namespace

GameSummary GameSummary::of(const Record& record, const Seating& seating) {
    GameSummary summary{seating, {}, record.result->ending, static_cast<int>(record.moves.size())};
    std::ranges::copy(record.result->values, summary.values.begin());
    return summary;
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
    for (const std::size_t player : block.front().seating)
        if (std::ranges::find(table, player) == table.end()) table.push_back(player);
    for (const GameSummary& game : block) {
        count(game);
        if (game.digest) compare(game, table);
    }
    if (table.size() == 1) return;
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
        if (game.ending == Ending::resignation && game.values[seat] == Value::loss) ++player.forfeits;
        if (game.seating.size() == 1) ++player.lengths[game.plies];
    }
}

}  // namespace gameframe
