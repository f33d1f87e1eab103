#pragma once

#include <gameframe/core/limits.hpp>
#include <gameframe/match/openings.hpp>

namespace gameframe {

/// When a game that will not end is called a draw. See MatchSettings.
struct Cutoff {
    int max_moves = default_ply_cap;  ///< Chance moves count too.
    int repetitions = 0;              ///< Of one position; 0 for any number.

    /// Ends cycles early, and spares games that are only long. With chance, a position may recur by luck, so
    /// nothing is cut early, nor where the game has its own rule. A game that writes no positions gets a cap
    /// far beyond its random games.
    static Cutoff usual(const Dealer& deal);

    bool operator==(const Cutoff&) const = default;
};

}  // namespace gameframe
