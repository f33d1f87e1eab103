#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <gameframe/match/plan.hpp>

namespace gameframe {

/// A 95% confidence interval.
struct Interval {
    double low = 0;
    double high = 0;
};

struct Rating {
    double score = 0;  ///< The share of the points won, from 0 to 1.
    /// Always finite: after nothing but wins, or losses, it is as if one further game had been drawn.
    double elo = 0;
    Interval interval{};     ///< Of the Elo. An end is infinite if the games set it no bound.
    double superiority = 0;  ///< The likelihood that the true Elo is above 0.
};

/// A player's points, block by block. Games on one deal are not independent of each other, and blocks are, so
/// all errors come from the spread between blocks.
class BlockScores {
public:
    /// A block in which the player took `points` of `most`, where a win is worth 2 and a draw 1.
    void add(std::uint64_t points, std::uint64_t most) {
        blocks_ += 1;
        points_ += static_cast<double>(points);
        most_ += static_cast<double>(most);
        points_squared_ += static_cast<double>(points * points);
        points_by_most_ += static_cast<double>(points * most);
        most_squared_ += static_cast<double>(most * most);
    }

    /// Empty if there are no games.
    std::optional<Rating> rating() const;

private:
    // Whole numbers, so the sums are exact and the order of the blocks does not matter.
    double blocks_ = 0;
    double points_ = 0;
    double most_ = 0;
    double points_squared_ = 0;
    double points_by_most_ = 0;
    double most_squared_ = 0;
};

/// Wilson's interval for a proportion seen in `trials` trials, which must be more than 0.
Interval proportion_interval(double proportion, double trials);

/// The interval for the true mean of `count` samples, which must be more than 1.
Interval mean_interval(double mean, double variance, double count);

/// Where a sequential test stands.
struct SprtState {
    enum class Answer : std::uint8_t { open, elo0, elo1 };

    double ratio = 0;  ///< The log-likelihood ratio, for `elo1` against `elo0`.
    double lower = 0;  ///< At or below this, the answer is `elo0`.
    double upper = 0;  ///< At or above this, it is `elo1`.
    Answer answer = Answer::open;
};

/// Judges a generalised SPRT. `blocks[n]` counts the blocks in which the first player took n points, from
/// none to all: for pairs of games that is five counts.
SprtState judge(const Sprt& test, std::span<const std::uint64_t> blocks);

}  // namespace gameframe
