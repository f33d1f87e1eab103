#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>

#include <gameframe/core/state_hooks.hpp>

namespace gameframe::mcts {

/// What one simulation earns each seat, from 0 to 1. A win is above `even`, and a loss below it.
using Points = std::array<float, max_seats>;

inline constexpr float even = 0.5F;

constexpr Value value_of(double points) {
    if (points == even) return Value::draw;
    return points > even ? Value::win : Value::loss;
}

/// Chance earns nothing.
constexpr float earned(const Points& points, Seat seat) {
    return seat.is_player() ? points[seat.index()] : 0;
}

/// A margin on a scale from -1 to 1.
template <class State>
float scaled_margin(int margin) {
    if constexpr (HasMargin<State>)
        return static_cast<float>(margin) / State::max_margin;
    else  // a hand-written board does not say how large its margins get
        return static_cast<float>(margin) / static_cast<float>(std::abs(margin) + 16);
}

/// In a scored game, rivals play to win and then for the margin, and a lone seat for the margin alone.
template <class State>
Points points_for(const Outcome& outcome, const Traits& traits) {
    Points points{};
    for (int index = 0; index < traits.seats; ++index) {
        const Seat seat(index);
        auto worth = static_cast<float>(outcome.value(seat));
        if (traits.scored) {
            const float margin = scaled_margin<State>(outcome.margin(seat));
            worth = traits.seats == 1 ? margin : 0.9F * worth + 0.1F * margin;
        }
        points[seat.index()] = even + even * worth;
    }
    return points;
}

}  // namespace gameframe::mcts
