#include <algorithm>
#include <utility>

#include <gameframe/core/error.hpp>
#include <gameframe/match/schedule.hpp>

namespace gameframe {

Schedule::Schedule(MatchPlan plan)
    : plan_(std::move(plan)),
      sides_(static_cast<std::uint64_t>(plan_.sides())),
      block_games_(sides_),
      table_games_(plan_.games),
      deals_(plan_.seed.derive(0)),
      plays_(plan_.seed.derive(1)) {
    if (plan_.roster) plan_.players.resize(plan_.roster->size);  // their names come with their games
    if (plan_.seats < 1 || plan_.seats > max_seats || plan_.games > MatchPlan::most_games)
        throw BadInput("a match needs 1 to 8 seats, and at most a billion games a table");
    if (plan_.players.size() < std::min<std::size_t>(sides_, 2))
        throw BadInput("a match of this game needs two players or more; a name may be given twice");
    if (plan_.players.size() > most_players) throw BadInput("a match takes at most 1000 players; give fewer");
    if (sides_ == 1 && plan_.by_points && plan_.players.size() == 2) {
        block_games_ = 2;
        table_games_ *= 2;
    }
    if (plan_.sprt && (plan_.players.size() != 2 || block_games_ == 1))
        throw BadInput(
            "an SPRT compares exactly two players who play each other, or play for points; drop it, or give "
            "two");
    if (plan_.gauntlet && sides_ == 1)
        throw BadInput("in a game with one seat or one team nobody has opponents; drop the gauntlet");
    Seating table;
    if (plan_.gauntlet) table.push_back(0);
    add_tables(table);

    constexpr std::uint64_t most_compared_a_table = 2048;
    constexpr std::uint64_t most_compared = 1 << 18;
    const std::uint64_t games_a_table = std::min(most_compared_a_table, most_compared / tables_.size());
    compared_ = std::max<std::uint64_t>(games_a_table / block_games_, 2) * block_games_ * tables_.size();
}

void Schedule::add_tables(Seating& table) {
    const std::size_t players = plan_.players.size();
    const std::size_t open_seats = std::min<std::size_t>(block_games_, players) - table.size();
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
    const std::uint64_t full_rounds = table_games_ / block_games_;
    std::uint64_t games = 0;
    for (std::uint64_t table = 0; table < tables_.size(); ++table) {
        const std::uint64_t first_round =
            (shard.number - 1 + shard.count - table % shard.count) % shard.count;
        games += (full_rounds + shard.count - 1 - first_round) / shard.count * block_games_;
        if (holds(shard, {full_rounds, table})) games += table_games_ % block_games_;
    }
    return games;
}

Seating Schedule::seating(std::uint64_t game) const {
    const Block block = block_of(game);
    Seating seating = tables_[block.table];
    if (const std::size_t players = seating.size(); players < sides_) {
        // Too few players take turns at the spare seats.
        while (seating.size() < sides_) seating.push_back((block.round + seating.size()) % players);
    }
    // Rotation alone would give each player the same neighbours in every game.
    if (sides_ > 2) Random(deal_seed(block).derive(0)).shuffle(seating);
    std::ranges::rotate(seating, seating.begin() + static_cast<std::ptrdiff_t>(game - block.first_game));
    seating.resize(sides_);
    return seating;
}

Seating Schedule::by_seat(const Seating& sides) const {
    if (plan_.teams.empty()) return sides;
    Seating seats;
    for (std::size_t seat = 0; seat < plan_.teams.size(); ++seat)
        seats.push_back(sides[side_of(seat, plan_.teams)]);
    return seats;
}

}  // namespace gameframe
