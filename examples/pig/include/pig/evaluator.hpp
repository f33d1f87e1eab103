#pragma once

// Pig as a race: each seat's chance follows from the turns that it should need to finish.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include <pig/hints.hpp>

#include <gameframe/search/state_evaluator.hpp>

namespace pig {

using Chances = std::array<float, Rules::most_seats>;

/// Past this many points, a roll loses more on average than it gains. Holding there earns 8.1 points a turn.
inline constexpr int good_turn = 20;
inline constexpr float points_a_turn = 8.1F;

/// The chance to roll `points` more without a 1. Five rolls in six are safe, and are worth 4 on average; the
/// last overshoots by about 1.6.
inline float chance_to_gain(int points) {
    if (points <= 0) return 1;
    return std::pow(5.0F / 6, std::max(1.0F, (static_cast<float>(points) + 1.6F) / 4));
}

inline float turns_to_gain(int points) {
    const int last_turn = std::min(points, good_turn);
    return 1 / chance_to_gain(last_turn) + static_cast<float>(points - last_turn) / points_a_turn;
}

/// Each seat's chance to win once the mover has banked `points` and passed the die on.
inline Chances chances_after(Rules game, int points) {
    game.end_turn(points);
    Chances chances{};
    if (game.outcome()) {
        chances[game.mover.index()] = 1;
        return chances;
    }
    // Where one good turn wins, the odds go by the turns needed. In a longer race luck evens out, so the same
    // lead counts for more.
    const auto seats = static_cast<std::size_t>(game.seats());
    int to_go = 0;
    for (std::size_t seat = 0; seat < seats; ++seat) to_go += game.target - game.banked[seat];
    const float length = static_cast<float>(to_go) / static_cast<float>(good_turn * game.seats());
    const float sharpness = std::max(0.0F, 1.5F * std::sqrt(length) - 1);
    float sum = 0;
    for (std::size_t seat = 0; seat < seats; ++seat) {
        const float turns = turns_to_gain(game.target - game.banked[seat]);
        const float head_start = seat == game.mover.index() ? 1 : 0;
        sum += chances[seat] = std::pow(turns, -sharpness) / (turns - head_start);
    }
    for (float& chance : chances) chance /= sum;
    return chances;
}

/// The mover may hold now, roll on to a good turn, or roll on to win. It takes the plan that serves it best.
inline Score race(const Pig& game, Seat seat) {
    const std::size_t mover = game.mover.index();
    const int least = game.at_stake + (game.rolling || game.at_stake == 0 ? 2 : 0);
    const Chances bust = chances_after(game, 0);
    float best = -1;
    float result = 0;
    for (const int plan : {least, good_turn, game.target - game.banked[mover]}) {
        if (plan < least) continue;
        const float luck = chance_to_gain(plan - game.at_stake);
        const Chances held = chances_after(game, plan > game.at_stake ? plan + 2 : plan);
        const auto chance = [&](std::size_t index) { return luck * held[index] + (1 - luck) * bust[index]; };
        if (chance(mover) <= best) continue;
        best = chance(mover);
        result = chance(seat.index());
    }
    return score_for(result);
}

}  // namespace pig
