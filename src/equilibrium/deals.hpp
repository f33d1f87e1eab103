#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include <gameframe/search/budget.hpp>

#include "equilibrium/walk.hpp"

namespace gameframe::cfr {

struct Deal {
    std::unique_ptr<IBoard> board;
    double weight;
};

/// Finds the ways in which a game may start, and their odds: exactly if its set-up deals nothing or it has
/// `possible_deals`, and otherwise by dealing it many times.
class DealCensus {
public:
    /// Dealing goes on for `patience`, or longer until every deal has come up often. `maker` must outlive
    /// this.
    /// @throws TooLarge, as `advance` does, if there are more than `most` deals.
    DealCensus(DealFunction deal, const KeyMaker& maker, std::size_t most, Duration patience, Seed seed);

    /// True once `deals` is complete, with weights that add up to 1.
    bool advance(Budget::Meter& meter);

    std::vector<Deal>& deals() { return deals_; }
    /// 0 if the odds are exact.
    std::uint64_t samples() const { return samples_; }

private:
    bool list_deals(const IBoard& first);
    void add(std::unique_ptr<IBoard> board, double weight);
    bool sampled_enough(Duration spent) const;
    void level_if_even();
    void normalize();

    DealFunction deal_;
    const KeyMaker* maker_;
    std::size_t most_;
    Duration patience_;
    Random random_;

    std::vector<Deal> deals_;
    std::unordered_map<std::uint64_t, std::uint32_t> by_identity_;
    std::uint64_t samples_ = 0;
    Duration spent_{};
    bool complete_ = false;
};

}  // namespace gameframe::cfr
