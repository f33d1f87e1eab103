#pragma once

#include <array>

#include <flip/hints.hpp>
#include <gameframe/core/linear_evaluator.hpp>

namespace gameframe::flip {

/// What makes a hand strong. Each feature is the mover's less the waiter's, and is negated for the waiter.
/// The weights are from `gameframe tune flip --from zero`, rounded.
struct HandFeatures {
    static constexpr std::array features{
        Feature{"dice", 95},      Feature{"flippable", 5},  Feature{"pips", 38},    Feature{"exposed", -79},
        Feature{"last_die", -21}, Feature{"takeable", 162}, Feature{"to_move", 88},
    };

    static std::array<int, features.size()> measure(const Position& game, Seat seat) {
        const Dice ours = game.mover.all();
        const Dice theirs = game.waiter.all();
        const int sign = seat == game.seat ? 1 : -1;
        return {sign * (ours.size() - theirs.size()),
                sign * (game.mover.flippable.size() - game.waiter.flippable.size()),
                sign * (ours.total() - theirs.total()),
                sign * (exposed(ours, game.middle) - exposed(theirs, game.middle)),
                sign * (static_cast<int>(ours.size() <= 1) - static_cast<int>(theirs.size() <= 1)),
                sign * game.most_takeable(),
                sign};
    }

private:
    /// How many of `dice` could be played with nothing to take in return.
    static int exposed(Dice dice, Dice middle) {
        int count = 0;
        for (int value = 1; value <= faces; ++value)
            count += value <= middle.lowest() ? dice.count(value) : 0;
        return count;
    }
};

using FlipEvaluator = LinearEvaluator<HintedPosition, HandFeatures>;

}  // namespace gameframe::flip
