#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <stop_token>

#include <gameframe/core/iplayer.hpp>
#include <gameframe/match/openings.hpp>
#include <gameframe/match/scoreboard.hpp>

namespace gameframe {

/// How and where a match is played. Nothing here changes a game of it.
struct Venue {
    /// Deals the plan's game, at the plan's position.
    Dealer deal;
    /// Builds the player at this place in the plan. Each thread builds its own, and keeps them between games.
    std::function<std::unique_ptr<IPlayer>(std::size_t player)> make_player{};
    int threads = 1;
    Shard shard{};
    /// Stopping drops the games under way. A player that quits stops the match too.
    std::stop_token stop{};

    // These two are optional, and hear each game as it ends, on one thread at a time.
    std::function<void(const Record&)> save{};  ///< If it throws, the game is not counted.
    std::function<void()> progress{};           ///< It may read the scoreboard.
};

/// Plays the games of the venue's shard that `scoreboard` lacks, until its SPRT has an answer if it has one.
/// @throws what a player, the game or the venue throws, once all threads have stopped.
void play_match(Scoreboard& scoreboard, const Venue& venue);

}  // namespace gameframe
