#pragma once

#include <algorithm>
#include <cstdint>

#include <gameframe/search/solver/worth.hpp>

namespace gameframe::solver {

/// Chooses the targets that narrow a position's Bounds down to its value, its margin or its distance.
///
/// A distance can be approached from two ends. Asking for a quick win or loss limits the search's depth, so
/// it costs little at first and more at each step. Asking for the value, and then for a slightly better
/// result than the one in hand, costs about the same each time. The plan works at whichever end was cheaper
/// last.
class Plan {
public:
    enum class Goal : std::uint8_t { value, margin, distance };

    explicit Plan(Goal goal) : goal_(goal) {}

    bool done(Bounds known) const {
        return goal_ == Goal::value ? has_value(known) : known.at_least >= known.at_most;
    }

    /// A target that `known` does not decide.
    Worth next(Bounds known) {
        quick_ = goal_ == Goal::distance && quick_cost_ <= std::max(slow_cost_ / 2, negligible);
        if (quick_) {
            const bool winning = known.at_most > Worth::draw() &&
                                 (known.at_least >= Worth::draw() || known.at_most >= -known.at_least);
            return winning ? quick_win(known) : (-quick_win(-known)).next();
        }
        if (!has_value(known)) return known.at_least < Worth::draw() ? Worth::draw() : Worth::slowest_win();
        if (goal_ == Goal::margin) return halfway(known);
        return known.at_least > Worth::draw() ? known.at_least.next() : known.at_most;
    }

    /// Whether the last target was a quick win or loss.
    bool quick() const { return quick_; }

    /// Hears how many nodes the last target took.
    void record(std::uint64_t cost) { (quick_ ? quick_cost_ : slow_cost_) = cost; }

    static bool has_value(Bounds known) { return known.at_least.value() == known.at_most.value(); }

private:
    static constexpr std::uint64_t negligible = 300;

    /// A win a little slower than the fastest that is still possible.
    static Worth quick_win(Bounds known) { return std::max(known.at_most.delayed(2), known.at_least.next()); }

    static Worth halfway(Bounds known) {
        return Worth(known.at_least.rank() + (known.at_most.rank() - known.at_least.rank() + 1) / 2);
    }

    Goal goal_;
    bool quick_ = false;
    std::uint64_t quick_cost_ = 0;
    std::uint64_t slow_cost_ = 0;
};

}  // namespace gameframe::solver
