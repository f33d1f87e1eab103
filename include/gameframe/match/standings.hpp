#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include <gameframe/match/points.hpp>
#include <gameframe/match/record.hpp>
#include <gameframe/match/schedule.hpp>
#include <gameframe/match/statistics.hpp>

namespace gameframe {

/// What the standings need to know of a finished game. It lists sides, so a team stands once.
struct GameSummary {
    Seating seating;
    std::array<Value, max_seats> values{};
    Ending ending = Ending::rules;
    int plies = 0;
    std::optional<GameDigest> digest{};  ///< If the game is to be compared with the others.
    bool scored = false;
    std::array<double, max_seats> points{};  ///< If it is scored, and ended by its rules.

    /// `record` must have a result.
    static GameSummary of(const Record& record, const Seating& seating);
    /// Takes the values and the points of the sides in `seating`.
    void take_from(const RecordedResult& result);
};

struct Tally {
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;
    /// With more than two seats, a game counts as a game against each other player at the table, which goes
    /// to the one with the better result.
    BlockScores scores{};
    BlockLeads leads{};  ///< In a scored game, and only between two players.

    std::uint64_t games() const { return wins + draws + losses; }
    /// A win is worth 2, and a draw 1.
    std::uint64_t points() const { return 2 * wins + draws; }
};

/// A player's results against all its opponents. It counts a game for each side that it had.
struct Standing : Tally {
    std::string name;
    std::uint64_t forfeits = 0;            ///< Losses by resigning, by the clock or by failing.
    std::map<int, std::uint64_t> lengths;  ///< In a game with one side: how many games had so many moves.
    BlockPoints scored_points;             ///< In a scored game.
};

/// Results by player and by pair of players. Only games that have a digest add to its size.
class Standings {
public:
    using Pair = std::pair<std::size_t, std::size_t>;

    /// Returns the player's place in `players()`.
    std::size_t add_player(std::string name);
    /// Names a player that was added without a name.
    void learn_name(std::size_t player, const std::string& name);
    /// Counts games that one table of players had on one deal.
    void add(std::span<const GameSummary> block);

    std::uint64_t games() const { return games_; }
    /// Games that were called a draw for going on too long.
    std::uint64_t capped() const { return capped_; }
    /// Whether the games have points, and how many ended early and so have none.
    bool scored() const { return scored_; }
    std::uint64_t without_points() const { return without_points_; }
    /// What the games are worth as evidence: fewer than `games()`, if they repeat each other.
    double effective_games() const { return static_cast<double>(games_) * variety_.weight(games_); }
    const Variety& variety() const { return variety_; }
    const std::vector<Standing>& players() const { return players_; }
    /// For each two players that met: the results of the one that comes first in `players()`.
    const std::map<Pair, Tally>& pairs() const { return pairs_; }

private:
    void count(const GameSummary& game);
    void count_points(std::span<const GameSummary> block, const Seating& table);
    void compare(const GameSummary& game, const Seating& table);

    std::uint64_t games_ = 0;
    std::uint64_t capped_ = 0;
    std::uint64_t without_points_ = 0;
    bool scored_ = false;
    std::vector<Standing> players_;
    std::map<Pair, Tally> pairs_;
    Variety variety_;
    std::unordered_map<std::uint64_t, std::uint64_t> copies_;  // by a hash of the digest and the seating
};

/// How `player` fared against `opponent` in some games, seat against seat. It leaves the `scores` empty.
Tally meetings(std::span<const GameSummary> games, std::size_t player, std::size_t opponent);

}  // namespace gameframe
