#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "search/retrograde/backward.hpp"

namespace gameframe::retrograde {

/// Finds the values in a Subgame with chance, by value iteration from below and from above until the two
/// meet. Iterating from one guess could stop anywhere, and where a side can stall it may keep a false value
/// for ever. Stalling keeps these bounds apart instead, until a backward pass shows that it gains nothing.
class IntervalIteration {
public:
    explicit IntervalIteration(Subgame& game)
        : game_(&game), bounds_(game.size(), {game.least(), game.most()}) {}

    /// Returns the number of sweeps. @throws Unsupported if rounding keeps the bounds apart.
    std::uint64_t run(Watch& watch) {
        double earlier = std::numeric_limits<double>::infinity();
        for (std::uint64_t sweeps = sweeps_a_round;; sweeps += sweeps_a_round) {
            for (std::uint64_t count = 0; count < sweeps_a_round; ++count) sweep(watch);
            if (within(1e-12)) return sweeps;
            if (sweeps % sweeps_a_check != 0) continue;
            if (total_gap() > earlier / 2) rule_out_stalling(watch);
            if (total_gap() >= earlier) {
                if (within(1e-9)) return sweeps;
                throw Unsupported(
                    "this game can go round for so long that its value is lost in rounding; use "
                    "the player 'hard'");
            }
            earlier = total_gap();
        }
    }

    double value(std::uint32_t number) const { return (bounds_[number].low + bounds_[number].high) / 2; }

private:
    struct Interval {
        double low;
        double high;
    };

    static constexpr std::uint64_t sweeps_a_round = 4;
    static constexpr std::uint64_t sweeps_a_check = 16;

    void sweep(Watch& watch) {
        constexpr std::uint32_t stretch = 1024;
        for (std::uint32_t first = 0; first < game_->size(); first += stretch) {
            const std::uint32_t last = std::min(game_->size(), first + stretch);
            for (std::uint32_t number = first; number < last; ++number) {
                const Interval next = after_a_move((*game_)[number]);
                Interval& known = bounds_[number];
                known = {std::max(known.low, next.low), std::min(known.high, next.high)};
            }
            watch.work((last - first) / 16 + 1);
        }
    }

    [[gnu::always_inline]] Interval after_a_move(const Subgame::Member& member) const {
        Interval result{member.exit, member.exit};
        if (member.side == chance_side) {
            for (const auto& [to, weight] : game_->edges_of(member)) {
                const double probability = weight * member.per_weight;
                result = {result.low + probability * bounds_[to].low,
                          result.high + probability * bounds_[to].high};
            }
        } else if (member.side == 0) {
            for (const Edge& edge : game_->edges_of(member))
                result = {std::max(result.low, bounds_[edge.to].low),
                          std::max(result.high, bounds_[edge.to].high)};
        } else {
            for (const Edge& edge : game_->edges_of(member))
                result = {std::min(result.low, bounds_[edge.to].low),
                          std::min(result.high, bounds_[edge.to].high)};
        }
        return result;
    }

    void rule_out_stalling(Watch& watch) {
        for (const Side side : {Side{0}, Side{1}}) {
            const double sign = sign_of(side);
            const auto hope = side == 0 ? &Interval::high : &Interval::low;
            std::vector<double> gains(game_->size());
            for_each_forced_gain(
                *game_, side, [&](std::uint32_t number) { return sign * (bounds_[number].*hope); },
                [&gains](std::uint32_t number, double gain) { gains[number] = gain; }, watch);
            for (std::uint32_t number = 0; number < game_->size(); ++number)
                bounds_[number].*hope = sign * std::min(sign * (bounds_[number].*hope), gains[number]);
        }
    }

    bool within(double error) const {
        return std::ranges::all_of(bounds_, [error](const Interval& known) {
            return known.high - known.low <= error * std::max(1.0, std::abs(known.low));
        });
    }

    double total_gap() const {
        double sum = 0;
        for (const Interval& known : bounds_) sum += known.high - known.low;
        return sum;
    }

    Subgame* game_;
    std::vector<Interval> bounds_;
};

}  // namespace gameframe::retrograde
