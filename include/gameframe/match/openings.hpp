#pragma once

#include <functional>
#include <memory>

#include <gameframe/core/iboard.hpp>

namespace gameframe {

/// Makes a new board at the start of a game. The same seed must give the same board, on any thread.
using Dealer = std::function<std::unique_ptr<IBoard>(Seed)>;

/// How many random moves a game needs before its matches stop repeating themselves: none if deals, dice or
/// secrets vary it, and otherwise a sixth of a random game, from 1 to 8.
int usual_opening(const Dealer& deal);

/// Plays `moves` random moves for the seats, and any chance moves before, between and after them.
/// @throws BadInput if that keeps ending the game.
void play_opening(IBoard& board, int moves, Random random);

}  // namespace gameframe
