#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <type_traits>

#include <gameframe/search/repetitions.hpp>
#include <gameframe/search/solver/worth.hpp>

namespace gameframe::solver {

/// What is left of `bounds` on any path to the position: repetition may spoil a win, but never makes one.
constexpr Bounds allowing_a_draw(Bounds bounds) {
    return {std::min(bounds.at_least, Worth::draw()), std::max(bounds.at_most, Worth::draw())};
}

/// A game's draw by repetition, as one thread's search applies it.
///
/// The fastest win never returns to a state. So a win holds on every path, and the table may keep it, unless
/// a position of the game so far is one visit short of a draw, or counters let a position return as another
/// state.
template <HasRepetitionKey State>
class RepetitionRule {
public:
    [[gnu::cold]] void start(const IBoard& board) {
        line_.emplace(board);
        auto keys = board_of<State>(board).position_history().keys();
        std::sort(keys.begin(), keys.end());
        constexpr auto others = static_cast<std::size_t>(repetitions_to_draw_of<State>() - 2);
        path_matters_ = false;
        for (std::size_t first = 0; first + others < keys.size(); ++first)
            path_matters_ = path_matters_ || keys[first] == keys[first + others];
    }

    Repetitions<State>& line() { return *line_; }
    bool path_matters() const { return path_matters_; }

    /// Whether `state` is the first to show that the path matters.
    bool discovers_counters(const State& state) {
        if (path_matters_) return false;
        path_matters_ = true;
        if constexpr (HasKey<State>) {
            if constexpr (std::is_same_v<decltype(state.key()), RepetitionKey<State>>)
                path_matters_ = state.key() != state.repetition_key();
        }
        return path_matters_;
    }

private:
    std::optional<Repetitions<State>> line_;
    bool path_matters_ = false;
};

struct NoRepetitionRule {
    static void start(const IBoard& /*board*/) {}
    static constexpr bool path_matters() { return false; }
};

template <class State>
auto repetition_rule_for() {
    if constexpr (HasRepetitionKey<State>)
        return RepetitionRule<State>();
    else
        return NoRepetitionRule();
}

}  // namespace gameframe::solver
