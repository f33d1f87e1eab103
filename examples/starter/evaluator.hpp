#pragma once

#include <bit>

#include <gameframe/core/score.hpp>

#include "rules.hpp"

namespace starter_game {

// How good an unfinished position is for `seat`. 0 is even, and +400 should win ten games to one.
inline Score room_left(const Rules& game, Seat seat) {
    return Score(60 * (std::popcount(game.places(seat)) - std::popcount(game.places(opponent(seat)))));
}

}  // namespace starter_game
