#pragma once

// The numbers that alpha-beta compares. From the middle outwards, on either side of 0: the evaluator's
// guesses, then results with a margin, then plain wins, where the sooner is the larger.

#include <cstdlib>
#include <optional>

#include <gameframe/core/analysis.hpp>
#include <gameframe/core/traits.hpp>
#include <gameframe/search/state_evaluator.hpp>

namespace gameframe::alpha_beta {

inline constexpr int deepest = 1024;
inline constexpr int win_now = 16'000'000;
inline constexpr int slowest_win = win_now - 8 * deepest;
inline constexpr int win_by_nothing = 15'900'000;
inline constexpr int surest_guess = 15'800'000;
inline constexpr int infinity = win_now + 1;

/// A later loss is worth more, so that a beaten player still puts up the longest defence.
constexpr int value_of(const Outcome& outcome, Seat seat, int ply, bool scored) {
    const int sign = static_cast<int>(outcome.value(seat));
    return scored ? sign * win_by_nothing + outcome.margin(seat) : sign * (win_now - ply);
}

/// Chance averages values, which is right only for a scale that is linear in the points expected.
inline int value_of(Score score, bool chance) {
    return chance ? static_cast<int>((2 * expected_points(score) - 1) * surest_guess) : score.value();
}

/// Moves the point from which a win's distance is counted `plies` down the tree, or up if negative.
constexpr int seen_from_deeper(int value, int plies) {
    if (value >= slowest_win) return value + plies;
    return value <= -slowest_win ? value - plies : value;
}

inline bool is_decided(int value) { return std::abs(value) > surest_guess; }

inline Score to_score(int value, const Traits& game) {
    if (game.chance) return score_for((1 + static_cast<double>(value) / win_now) / 2);
    return Score(std::clamp(value, -Score::limit, Score::limit));
}

/// What a search of this depth has proven. `complete` says that no line was cut short.
inline std::optional<Verdict> to_verdict(int value, int depth, bool complete, const Traits& game) {
    // With more seats all the others are taken to be allies, so only a win is certain.
    if (game.chance || (game.seats > 2 && value <= surest_guess)) return std::nullopt;
    if (!is_decided(value)) return complete ? std::optional(Verdict{}) : std::nullopt;
    Verdict verdict{value > 0 ? Value::win : Value::loss};
    const int plies = win_now - std::abs(value);
    if (game.scored && complete) verdict.margin = value - static_cast<int>(verdict.value) * win_by_nothing;
    if (!game.scored && (complete || plies <= depth)) verdict.plies = plies;
    return verdict;
}

}  // namespace gameframe::alpha_beta
