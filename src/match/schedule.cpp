#include <algorithm>
#include <utility>

#include <gameframe/core/error.hpp>
#include <gameframe/match/schedule.hpp>

namespace gameframe {

Schedule::Schedule(MatchPlan plan)
    : plan_(std::move(plan)),
      seats_(static_cast<std::uint64_t>(plan_.seats)),
      deals_(plan_.seed.derive(0)),
      plays_(plan_.seed.derive(1)) {
    if (plan_.roster) plan_.players.resize(plan_.roster->size);  // their names come with their games
    if (plan_.seats < 1 || plan_.seats > max_seats || plan_.games > MatchPlan::most_games)
        throw BadInput("a match needs 1 to 8 seats, and at most a billion games a table");
    if (plan_.players.size() < std::min<std::size_t>(seats_, 2))
        throw BadInput("a match of this game needs two players or more; a name may be given twice");
    if (plan_.players.size() > most_players) throw BadInput("a match takes at most 1000 players; give fewer");
    if (plan_.sprt && (plan_.players.size() != 2 || plan_.seats == 1))
        throw BadInput("an SPRT compares exactly two players who play each other; drop it, or give two");
    if (plan_.gauntlet && plan_.seats == 1)
        throw BadInput("in a game with one seat nobody has opponents; drop the gauntlet");
    Seating table;
    if (plan_.gauntlet) table.push_back(0);
    add_tables(table);

    constexpr std::uint64_t most_compared_a_table = 2048;
    constexpr std::uint64_t most_compared = 1 << 18;
    const std::uint64_t games_a_table = std::min(most_compared_a_table, most_compared / tables_.size());
    compared_ = std::max<std::uint64_t>(games_a_table / seats_, 2) * seats_ * tables_.size();
}

void Schedule::add_tables(Seating& table) {
    const std::size_t players = plan_.players.size();
    const std::size_t open_seats = std::min<std::size_t>(seats_, players) - table.size();
    if (open_seats == 0) {
        if (tables_.size() == most_tables)
            throw BadInput("these players would fill over 500,000 tables; give fewer, or play a gauntlet");
        tables_.push_back(table);
        return;
    }
    for (std::size_t player = table.empty() ? 0 : table.back() + 1; player + open_seats <= players;
         ++player) {
        table.push_back(player);
        add_tables(table);
        table.pop_back();
    }
}

std::uint64_t Schedule::games_in(Shard shard) const {
    const std::uint64_t full_rounds = plan_.games / seats_;
    std::uint64_t games = 0;
    for (std::uint64_t table = 0; table < tables_.size(); ++table) {
        const std::uint64_t first_round =
            (shard.number - 1 + shard.count - table % shard.count) % shard.count;
        games += (full_rounds + shard.count - 1 - first_round) / shard.count * seats_;
        if (holds(shard, {full_rounds, table})) games += plan_.games % seats_;
    }
    return games;
}

Seating Schedule::seating(std::uint64_t game) const {
    const Block block = block_of(game);
    Seating seating = tables_[block.table];
    if (const std::size_t players = seating.size(); players < seats_) {
        // Too few players take turns at the spare seats.
        while (seating.size() < seats_) seating.push_back((block.round + seating.size()) % players);
    }
    // Rotation alone would give each player the same neighbours in every game.
    if (seats_ > 2) Random(deal_seed(block).derive(0)).shuffle(seating);
    std::ranges::rotate(seating, seating.begin() + static_cast<std::ptrdiff_t>(game - block.first_game));
    return seating;
}

}  // namespace gameframe
