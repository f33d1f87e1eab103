#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include <gameframe/core/seat.hpp>
#include <gameframe/match/plan.hpp>
#include <gameframe/support/containers.hpp>

namespace gameframe {

/// Who plays each side or seat, as places in a list of players.
using Seating = boost::container::static_vector<std::size_t, max_seats>;

/// One of several slices of a match, which may be played apart.
struct Shard {
    std::uint64_t number = 1;  ///< From 1 to `count`.
    std::uint64_t count = 1;

    /// Reads "I/N". @throws BadInput
    static Shard parse(std::string_view text);
    /// The rank that Open MPI or Slurm gave this process. @throws BadInput if neither started it.
    static Shard from_environment();
};

/// The games that one table of players has on one deal, with the sides rotated by one each time.
/// Two players who each play alone for points share a table, and have a game each.
struct Block {
    std::uint64_t round = 0;
    std::uint64_t table = 0;
    std::uint64_t first_game = 1;
    std::uint64_t games = 0;  ///< One for each side, but perhaps fewer in the last round.
};

/// Numbers a match's games from 1: round by round, and in each round a block for each table. All about a game
/// follows from the plan and its number.
class Schedule {
public:
    static constexpr std::size_t most_players = 1000;
    static constexpr std::size_t most_tables = 500'000;

    /// @throws BadInput if the plan has too few players or too many, or an SPRT that does not suit them.
    explicit Schedule(MatchPlan plan);

    const MatchPlan& plan() const { return plan_; }
    std::uint64_t games() const { return table_games_ * tables_.size(); }
    std::uint64_t games_in(Shard shard) const;
    static bool holds(Shard shard, const Block& block) {
        return (block.round + block.table) % shard.count == shard.number - 1;
    }

    /// `game` must be from 1 to `games()`.
    Block block_of(std::uint64_t game) const {
        const std::uint64_t round = (game - 1) / (block_games_ * tables_.size());
        const std::uint64_t before = round * block_games_ * tables_.size();
        const std::uint64_t games = std::min(block_games_, table_games_ - round * block_games_);
        const std::uint64_t table = tables_.size() == 1 ? 0 : (game - 1 - before) / games;
        return {round, table, before + table * games + 1, games};
    }
    /// The player of each side.
    Seating seating(std::uint64_t game) const;
    /// The player in each seat, given that of each side.
    Seating by_seat(const Seating& sides) const;

    /// Whether the game is among the first few thousand, which are compared with each other to find repeats.
    bool compares(std::uint64_t game) const { return game <= compared_; }

    /// Decides the set-up and the opening. With one side, all players get the same deals.
    Seed deal_seed(const Block& block) const {
        return deals_.derive(sides_ == 1 ? block.round : block.first_game);
    }
    /// Decides them for one game alone, where a player could otherwise remember a secret of the game before.
    Seed fresh_deal_seed(std::uint64_t game) const { return deals_.derive(game); }
    /// Decides the dice and the players' choices. It differs within a block, or two equal players would play
    /// the same game twice, and the second would tell nothing.
    Seed play_seed(std::uint64_t game) const { return plays_.derive(game); }

private:
    void add_tables(Seating& table);

    MatchPlan plan_;
    std::uint64_t sides_;
    std::uint64_t block_games_;
    std::uint64_t table_games_;
    Seed deals_;
    Seed plays_;
    std::vector<Seating> tables_;
    std::uint64_t compared_ = 0;
};

}  // namespace gameframe
