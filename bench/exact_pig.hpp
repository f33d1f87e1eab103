#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include <pig/rules.hpp>

namespace gameframe::bench {

/// Best play in two-seat Pig, by value iteration.
class ExactPig {
public:
    explicit ExactPig(int target)
        : target_(target), chances_(static_cast<std::size_t>(target * target * target)) {
        // Banked points never fall, so a pair of scores depends only on higher pairs and on its own mirror
        // image.
        for (int high = target - 1; high >= 0; --high)
            for (int low = high; low >= 0; --low)
                while (improve(high, low) + improve(low, high) > 1e-12) {
                }
    }

    /// The mover's chance to win after `choice`, which is a roll or a hold.
    double chance(const pig::Rules& game, pig::Rules::Move choice) const {
        const int own = game.banked[game.mover.index()];
        const int other = game.banked[opponent(game.mover).index()];
        return choice == hold ? holding(own, other, game.at_stake) : rolling(own, other, game.at_stake);
    }

    pig::Rules::Move best(const pig::Rules& game) const {
        return game.at_stake > 0 && chance(game, hold) >= chance(game, roll) ? hold : roll;
    }

private:
    static constexpr pig::Rules::Move roll{pig::Rules::Move::roll};
    static constexpr pig::Rules::Move hold{pig::Rules::Move::hold};

    std::size_t index(int own, int other, int at_stake) const {
        const int place = (own * target_ + other) * target_ + at_stake;
        return static_cast<std::size_t>(place);
    }

    double value(int own, int other, int at_stake) const {
        return own + at_stake >= target_ ? 1 : chances_[index(own, other, at_stake)];
    }

    double holding(int own, int other, int at_stake) const {
        return own + at_stake >= target_ ? 1 : 1 - value(other, own + at_stake, 0);
    }

    double rolling(int own, int other, int at_stake) const {
        double sum = holding(own, other, 0);
        for (int face = 2; face <= 6; ++face) sum += value(own, other, at_stake + face);
        return sum / 6;
    }

    /// One sweep over a turn. Returns how far its starting value moved.
    double improve(int own, int other) {
        const double before = value(own, other, 0);
        for (int at_stake = target_ - own - 1; at_stake >= 0; --at_stake)
            chances_[index(own, other, at_stake)] =
                std::max(rolling(own, other, at_stake), at_stake > 0 ? holding(own, other, at_stake) : 0);
        return std::abs(value(own, other, 0) - before);
    }

    int target_;
    std::vector<double> chances_;
};

}  // namespace gameframe::bench
