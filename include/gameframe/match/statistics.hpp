#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include <gameframe/match/plan.hpp>
#include <gameframe/match/variety.hpp>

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
    /// A block of `games` games in which the player took `points` of `most`. Against each opponent, a win is
    /// worth 2 and a draw 1.
    void add(std::uint64_t points, std::uint64_t most, std::uint64_t games) {
        std::vector<std::uint64_t>& by_points = blocks_[most];
        by_points.resize(most + 1);
        ++by_points.at(points);
        points_ += points;
        most_ += most;
        games_ += games;
    }
    /// The same for games with two seats.
    void add(std::uint64_t points, std::uint64_t most) { add(points, most, most / 2); }

    /// The interval and the likelihood come from one test, so they always agree. Empty if there are no games.
    std::optional<Rating> rating() const;

    Variety variety;

private:
    std::map<std::uint64_t, std::vector<std::uint64_t>>
        blocks_;  // counted by their `most`, then by their points
    std::uint64_t points_ = 0;
    std::uint64_t most_ = 0;
    std::uint64_t games_ = 0;
};

/// Wilson's interval for a proportion seen in `trials` trials, which must be more than 0.
Interval proportion_interval(double proportion, double trials);

/// Student's interval for the true mean of `count` samples, which must be more than 1.
Interval mean_interval(double mean, double variance, double count);

/// Where a sequential test stands.
struct SprtState {
    /// After `only_repeats`, more games would bring no answer.
    enum class Answer : std::uint8_t { open, elo0, elo1, only_repeats };

    double ratio = 0;  ///< The log-likelihood ratio, for `elo1` against `elo0`.
    double lower = 0;  ///< At or below this, the answer is `elo0`.
    double upper = 0;  ///< At or above this, it is `elo1`.
    Answer answer = Answer::open;

    /// Where a test stands at this ratio. `weight` is that of the games' Variety.
    static SprtState at(const Sprt& test, double ratio, double weight);
};

/// Judges a generalised SPRT. `blocks[n]` counts the blocks in which the first player took n points, from
/// none to all: for pairs of games that is five counts. `weight` is that of their Variety.
SprtState judge(const Sprt& test, std::span<const std::uint64_t> blocks, double weight = 1);

}  // namespace gameframe
