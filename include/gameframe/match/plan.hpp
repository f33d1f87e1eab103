#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/limits.hpp>
#include <gameframe/core/random.hpp>
#include <gameframe/match/cutoff.hpp>
#include <gameframe/match/sides.hpp>
#include <gameframe/referee/clock.hpp>

namespace gameframe {

/// A sequential test of whether the first player is `elo1` stronger than the second, or only `elo0`.
struct Sprt {
    double elo0 = 0;
    double elo1 = 10;
    double alpha = 0.05;  ///< The chance of answering `elo1` when `elo0` is true.
    double beta = 0.05;   ///< The chance of answering `elo0` when `elo1` is true.

    /// Reads "ELO0,ELO1" or "ELO0,ELO1,ALPHA,BETA". @throws BadInput
    static Sprt parse(std::string_view text);
    /// Text that `parse` reads back as exactly this.
    std::string text() const;

    bool operator==(const Sprt&) const = default;
};

/// Stands for a long list of players, which would be too much to repeat in every saved game.
struct Roster {
    std::size_t size = 0;
    std::uint64_t hash = 0;

    bool operator==(const Roster&) const = default;
};

/// All that decides the games of a match. Threads and shards decide only when and where they are played.
struct MatchPlan {
    static constexpr std::uint64_t most_games = 1'000'000'000;
    static constexpr int latest_version = 2;

    std::string game;  ///< The GAME text, with any secret options.
    int seats = 2;
    std::vector<std::string> players{};
    Seed seed{};
    std::uint64_t games = 100;  ///< For each table.
    bool gauntlet = false;      ///< Only the tables with the first player, in place of all of them.
    std::optional<std::string> position{};
    std::vector<std::string> moves{};  ///< Played first in every game.
    int opening = 0;                   ///< Random moves played after those.
    std::optional<TimeControl> clock{};
    std::optional<Sprt> sprt{};
    std::string fingerprint{};  ///< Of what the players' texts do not show, such as their weights.
    /// The format of its saved games. In version 1, a block shares one deal even if the seats have secrets.
    int version = latest_version;
    std::optional<Roster> roster{};  ///< In place of `players`, in a plan that was saved with many.
    TeamNumbers teams{};             ///< One player takes all the seats of a team.
    bool by_points = false;          ///< The verdict and the SPRT rest on points, and not on who won.
    Cutoff cutoff{};

    /// Takes `seats`, `teams` and `by_points` from a board of the game.
    void suit(const IBoard& board);
    int sides() const { return count_sides(seats, teams); }

    /// The plan as each of its saved games holds it.
    MatchPlan as_saved() const;

    bool operator==(const MatchPlan&) const = default;
};

/// The first thing in which two plans differ, as in "another seed". Empty if they are the same.
std::string difference(const MatchPlan& one, const MatchPlan& other);

}  // namespace gameframe
