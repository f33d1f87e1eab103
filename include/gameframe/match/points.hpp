#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include <gameframe/match/statistics.hpp>

namespace gameframe {

struct Mean {
    double value = 0;
    std::optional<Interval> interval{};  ///< Empty if the games are too few, or too alike, to give one.
};

/// The points of a scored game, block by block. As in BlockScores, errors come from the spread between
/// blocks. Each `weight` is that of the games' Variety.
class BlockPoints {
public:
    /// A block in which `count` results came to `total`.
    void add(double total, double count);
    /// Empty if there are no blocks. Points are often skewed, and a few blocks miss the tail, so the interval
    /// allows for one more that lies their whole range away.
    std::optional<Mean> mean(double weight = 1) const;

private:
    friend class BlockLeads;

    Mean mean_allowing_for(double deviation, double weight) const;

    double blocks_ = 0;
    double total_ = 0;
    double count_ = 0;
    double total_squares_ = 0;
    double count_squares_ = 0;
    double products_ = 0;
    double lowest_ = std::numeric_limits<double>::infinity();  // of the blocks' means
    double highest_ = -std::numeric_limits<double>::infinity();
};

/// One player's points less another's, block by block.
class BlockLeads {
public:
    void add(double total, double count) { played_.add(total, count); }
    /// A forfeit leaves no points. So that it never pays, its block counts as the widest lead of any.
    void add_forfeit(bool by_opponent, double count);

    /// Empty if there are no blocks. The interval allows for one more that lies twice the widest lead away.
    std::optional<Mean> mean(double weight = 1) const;
    /// Judges an SPRT whose bounds are in normalised Elo, on blocks of `games` games.
    SprtState judge(const Sprt& test, std::uint64_t games, double weight = 1) const;

private:
    double widest() const;
    BlockPoints with_forfeits() const;

    BlockPoints played_;
    BlockPoints forfeits_;  // each as a lead of 1 or -1
};

}  // namespace gameframe
