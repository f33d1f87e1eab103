#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include <gameframe/equilibrium/mixed_strategy.hpp>
#include <gameframe/support/zeroed_array.hpp>

#include "equilibrium/walk.hpp"

namespace gameframe::cfr {

/// A sum that threads share. One may overwrite what another adds, which is only a little more noise.
class SharedSum {
public:
    float value() const { return value_.load(std::memory_order_relaxed); }
    void add(double amount) { value_.store(static_cast<float>(value() + amount), std::memory_order_relaxed); }

private:
    std::atomic<float> value_;
};

struct MoveSums {
    SharedSum regret;
    SharedSum played;
};

/// What sampled CFR knows of the information sets that it has met. Only adding one takes a lock.
class RegretTable {
public:
    /// `memory` covers the strategy that is made of it, too.
    RegretTable(Bytes memory, bool label);

    /// Empty if the set is not there.
    std::span<MoveSums> find(InformationKey key) const;
    /// Adds the set of the seat on turn. Empty if there is no room.
    std::span<MoveSums> add(InformationKey key, const Moves& moves, const KeyMaker& maker,
                            const IBoard& board);

    std::uint64_t size() const { return size_.load(std::memory_order_relaxed); }
    bool full() const { return full_.load(std::memory_order_relaxed); }

    /// The average of what was played. No thread may be using the table.
    MixedStrategy strategy() const;

private:
    using Set = MixedStrategy::InformationSet;

    /// That which holds the key, or else the empty one where it would go.
    std::atomic<std::uint32_t>& slot_of(InformationKey key) const;
    std::span<MoveSums> sums_of(std::size_t set) const;

    std::size_t memory_;
    bool label_;
    ZeroedArray<Set> sets_;                          // the one after the last has only its `first`
    ZeroedArray<std::atomic<std::uint32_t>> slots_;  // 1 more than a place in `sets_`
    ZeroedArray<MoveSums> sums_;
    std::atomic<std::uint32_t> size_ = 0;
    std::atomic<bool> full_ = false;

    std::mutex adding_;
    MoveLists move_lists_;
    std::vector<std::string> labels_;
    std::size_t bytes_;
};

}  // namespace gameframe::cfr
