#pragma once

// What a search plays for, and what endings and an evaluator's scores are then worth.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include <gameframe/core/iboard.hpp>
#include <gameframe/core/state_hooks.hpp>

namespace gameframe::mcts {

/// What one simulation earns each seat, on the scale of the search's Goal.
using Points = std::array<double, max_seats>;

inline constexpr double even = 0.5;

enum class Goal : std::uint8_t {
    win,       ///< From 0 to 1. A win is above `even`, and a loss below it.
    lead,      ///< `even` plus the lead of the seat's side, in the game's own points.
    survival,  ///< A lone side with an evaluator: its Score as it stands, with every ending below any Score.
};

inline Goal goal_of(const IBoard& board, bool has_evaluator) {
    const Traits game = board.traits();
    const int sides = board.teams().count();
    if (!game.scored || (sides == 2 && !game.chance && !game.hidden)) return Goal::win;
    return sides == 1 && has_evaluator ? Goal::survival : Goal::lead;
}

/// Chance earns nothing.
constexpr double earned(const Points& points, Seat seat) {
    return seat.is_player() ? points[seat.index()] : 0;
}

/// A margin of no known limit, on a scale from -1 to 1.
inline double squashed(double margin) { return margin / (std::abs(margin) + 16); }

/// In a scored game, rivals play to win and then for the margin. Both, and the result, are from -1 to 1.
constexpr double won_by(double value, double margin) { return 0.9 * value + 0.1 * margin; }

/// For Goal::win.
template <class State>
Points points_for_win(const Outcome& outcome, const Traits& traits) {
    Points points{};
    for (int index = 0; index < traits.seats; ++index) {
        const Seat seat(index);
        auto worth = static_cast<double>(outcome.value(seat));
        if constexpr (HasMargin<State>)
            worth = won_by(worth, static_cast<double>(outcome.margin(seat)) / State::max_margin);
        else if (traits.scored)  // a hand-written board does not say how large its margins get
            worth = won_by(worth, squashed(outcome.margin(seat)));
        points[seat.index()] = even + even * worth;
    }
    return points;
}

/// For the other goals. Both are linear in the lead, so that a mean of endings is their expected lead.
inline Points points_for_lead(const Outcome& outcome, int seats, Goal goal) {
    const double origin = goal == Goal::lead ? even : -25'000;
    const double unit = goal == Goal::lead ? 1 : 0x1p-20;
    Points points{};
    for (int seat = 0; seat < seats; ++seat)
        points[Seat(seat).index()] = origin + unit * outcome.lead(Seat(seat));
    return points;
}

/// What the ending that gave `points` is to `seat`.
inline Value value_of(const Points& points, Seat seat, const Teams& teams, Goal goal) {
    const double own = points[seat.index()];
    if (goal == Goal::win || teams.count() == 1) {
        const double level = goal == Goal::win ? even : points_for_lead(Outcome::draw(), 1, goal)[0];
        return static_cast<Value>(static_cast<int>(own > level) - static_cast<int>(own < level));
    }
    const auto [least, most] = std::minmax_element(points.begin(), points.begin() + teams.seats());
    if (*least == *most) return Value::draw;
    return own == *most ? Value::win : Value::loss;
}

}  // namespace gameframe::mcts
