#pragma once

// The starter game's evaluator, as named features whose weights can be learnt.

#include <array>
#include <bit>

#include <gameframe/core/linear_evaluator.hpp>

#include "../starter/rules.hpp"

namespace starter_game {

struct Features {
    static constexpr std::array features{Feature{"places", 60}, Feature{"to_move", 10}};

    static std::array<int, features.size()> measure(const Rules& game, Seat seat) {
        return {std::popcount(game.places(seat)) - std::popcount(game.places(opponent(seat))),
                game.turn() == seat ? 1 : -1};
    }
};

}  // namespace starter_game
