#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <gameframe/core/limits.hpp>

namespace gameframe::mcts {

/// A choice as its seat knows it. Its moves are the same in every deal, so they need no availability counts.
struct InformationSet {
    std::uint64_t key = 0;
    std::uint32_t visits = 0;
    std::uint32_t first_child = 0;  ///< Where the tree has a node for each move, or 0 until it does.
};

/// The information sets of one search, by key. Most are met only once, and those give way to new ones.
class InformationSets {
public:
    explicit InformationSets(Bytes memory)
        : most_(std::bit_floor(std::min(memory.count() / sizeof(InformationSet) * 2 / 3, largest))),
          sets_(std::min<std::size_t>(most_, 256)) {}

    /// Null if it is not known.
    InformationSet* find(std::uint64_t key) {
        InformationSet* const bucket = bucket_of(key);
        for (std::size_t way = 0; way < ways; ++way)
            if (bucket[way].key == key) return &bucket[way];
        return nullptr;
    }

    /// Counts a visit. Null if there is no room. It may move every set.
    InformationSet* visit(std::uint64_t key) {
        InformationSet* set = find(key);
        if (set == nullptr) {
            if (++added_ > sets_.size() / 2 && sets_.size() < most_) grow();
            set = place({key});
        }
        if (set != nullptr && set->visits < UINT32_MAX) ++set->visits;
        return set;
    }

private:
    static constexpr std::size_t ways = 4;
    /// Doubling any more would take so long that a search could overrun its time.
    static constexpr std::size_t largest = 1 << 18;

    InformationSet* bucket_of(std::uint64_t key) { return &sets_[key & (sets_.size() - ways)]; }

    InformationSet* place(const InformationSet& set) {
        InformationSet* const bucket = bucket_of(set.key);
        InformationSet* least = nullptr;
        for (std::size_t way = 0; way < ways; ++way)
            if (bucket[way].first_child == 0 && (least == nullptr || bucket[way].visits < least->visits))
                least = &bucket[way];
        if (least != nullptr) *least = set;
        return least;
    }

    [[gnu::cold, gnu::noinline]] void grow() {
        for (const InformationSet& set : std::exchange(sets_, std::vector<InformationSet>(2 * sets_.size())))
            if (set.visits > 0) place(set);
    }

    std::size_t most_;
    std::size_t added_ = 0;
    std::vector<InformationSet> sets_;
};

}  // namespace gameframe::mcts
