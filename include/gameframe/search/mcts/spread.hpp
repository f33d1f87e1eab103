#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

#include <gameframe/search/mcts/points.hpp>

namespace gameframe::mcts {

/// How far the points that a search has met lie apart. A game's `max_margin` says nothing of that.
class Spread {
public:
    explicit Spread(int seats) : seats_(static_cast<std::size_t>(seats)) {
        least_.fill(std::numeric_limits<double>::max());
        most_.fill(std::numeric_limits<double>::lowest());
    }

    /// Points that can be had, however rarely.
    void widen(const Points& points) {
        for (std::size_t seat = 0; seat < seats_; ++seat) {
            least_[seat] = std::min(least_[seat], points[seat]);
            most_[seat] = std::max(most_[seat], points[seat]);
            lowest_ = std::min(lowest_, points[seat]);
            range_ = std::max(range_, most_[seat] - least_[seat]);
        }
    }

    /// The points of one simulation.
    void add(const Points& points) {
        widen(points);
        const double weight = 1 / ++count_;
        double squares = 0;
        for (std::size_t seat = 0; seat < seats_; ++seat) {
            const double step = points[seat] - mean_[seat];
            mean_[seat] += step * weight;
            squares += step * (points[seat] - mean_[seat]);
        }
        variance_ += (squares / static_cast<double>(seats_) - variance_) * weight;
    }

    double mean(Seat seat) const { return mean_[seat.index()]; }
    /// The lowest points of any seat, or 0 if that is lower.
    double lowest() const { return lowest_; }
    /// About 1 for wins and losses, and never 0. The range keeps a rare prize from being forgotten.
    double width() const { return std::max({2 * std::sqrt(variance_), range_ / 4, 0x1p-20}); }

private:
    std::size_t seats_;
    Points mean_{};
    Points least_{};
    Points most_{};
    double count_ = 0;
    double variance_ = 0;
    double lowest_ = 0;
    double range_ = 0;
};

}  // namespace gameframe::mcts
