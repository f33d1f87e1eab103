#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include <gameframe/core/limits.hpp>
#include <gameframe/search/solver/worth.hpp>
#include <gameframe/support/processor.hpp>
#include <gameframe/support/zeroed_array.hpp>

namespace gameframe::solver {

/// Remembers Bounds under whole keys of `words` words, so it may forget a position but never mistakes one.
/// Threads may share it. It starts small enough to stay in the processor's cache and grows on
/// request.
template <std::size_t words>
class KeyTable {
public:
    using Key = std::array<std::uint64_t, words>;

    explicit KeyTable(Bytes most)
        : most_(std::clamp<std::size_t>(most.count() / sizeof(Bucket), 1, UINT32_MAX)),
          buckets_(std::min(most_, std::max(first_size, huge_page_size / sizeof(Bucket)))),
          size_(std::min(most_, first_size)) {
        buckets_.prefer_huge_pages();
    }

    /// A key, and where it belongs whatever the table's size.
    struct Slot {
        explicit Slot(const Key& whole) : key(whole) {
            for (const std::uint64_t word : key) {
                spot = (spot + word) * 0x9e3779b97f4a7c15;
                spot ^= spot >> 32;
            }
            spot = spot * 0xbf58476d1ce4e5b9 >> 32;
        }

        Key key;
        std::uint64_t spot = 0;

        bool operator==(const Slot&) const = default;
    };

    void prefetch(const Slot& slot) const { prefetch_memory(&bucket_at(slot)); }

    Bounds find(const Slot& slot) const {
        Bucket& bucket = bucket_at(slot);
        const std::uint32_t version = read(bucket.version);
        std::uint32_t entry = 0;
        for (std::size_t way = 0; way < ways; ++way)
            entry |= read(bucket.entries[way]) & -std::uint32_t{holds(bucket, way, slot.key)};
        return unpack((version & 1) == 0 && read(bucket.version) == version ? entry : 0);
    }

    /// Adds to what is known of a key, which took `work` positions to find out. A full bucket drops the entry
    /// that took least.
    void store(const Slot& slot, Bounds bounds, std::uint64_t work) {
        Bucket& bucket = bucket_at(slot);
        std::uint32_t version = read(bucket.version) & ~1U;
        if (!std::atomic_ref(bucket.version).compare_exchange_strong(version, version + 1)) return;

        auto effort = static_cast<std::uint32_t>(std::min<int>(std::bit_width(work) * 2 / 3, 15));
        std::size_t chosen = 0;
        for (std::size_t way = 0; way < ways; ++way) {
            if (holds(bucket, way, slot.key)) {
                chosen = way;
                bounds = bounds.within(unpack(bucket.entries[way]));
                effort = std::max(effort, bucket.entries[way] >> effort_shift);
                break;
            }
            if (bucket.entries[way] < bucket.entries[chosen]) chosen = way;
        }
        for (std::size_t word = 0; word < words; ++word) write(bucket.keys[chosen][word], slot.key[word]);
        write(bucket.entries[chosen], pack(bounds) | effort << effort_shift);
        write(bucket.version, version + 2);
    }

    /// The size that `grow` would give, if a search of this many nodes needs it and there is room; else 0.
    Bytes wanted_size(std::uint64_t nodes) const {
        const bool crowded = size_ < most_ && nodes > size_ * ways;
        return Bytes(crowded ? next_size() * sizeof(Bucket) : 0);
    }

    /// No other thread may be using the table. If the system refuses, the table settles for less.
    void grow() {
        while (!buckets_.grow(next_size())) most_ = std::max(buckets_.size(), next_size() / 4 * 3);
        const std::size_t old_size = std::exchange(size_, next_size());
        // Entries only move up, so going down never meets one twice.
        for (std::size_t from = old_size; from-- > 0;) {
            const Bucket old = std::exchange(buckets_[from], {});
            for (std::size_t way = 0; way < ways && old.entries[way] != 0; ++way) {
                Bucket& bucket = bucket_at(Slot(old.keys[way]));
                std::size_t free = 0;
                while (free + 1 < ways && bucket.entries[free] != 0) ++free;
                bucket.keys[free] = old.keys[way];
                bucket.entries[free] = old.entries[way];
            }
        }
    }

private:
    static constexpr std::size_t cache_line = 64;
    static constexpr std::size_t ways = std::max<std::size_t>(2, (cache_line - 4) / (sizeof(Key) + 4));
    static constexpr std::size_t first_size = 4096;

    // An entry has 14 bits for each bound, as its distance from knowing nothing, and 4 for the effort.
    static constexpr int bound_bits = 14;
    static constexpr int effort_shift = 2 * bound_bits;
    static_assert(2 * Worth::limit < 1 << bound_bits);

    struct alignas(cache_line) Bucket {
        std::array<Key, ways> keys;
        std::array<std::uint32_t, ways> entries;  // 0 where unused
        std::uint32_t version;  // odd during a write; a reader that sees it change finds nothing
    };

    static std::uint32_t pack(Bounds bounds) {
        return static_cast<std::uint32_t>((Worth::limit + bounds.at_least.rank()) << bound_bits |
                                          (Worth::limit - bounds.at_most.rank()));
    }
    static Bounds unpack(std::uint32_t entry) {
        constexpr std::uint32_t mask = (1U << bound_bits) - 1;
        return {Worth(static_cast<int>(entry >> bound_bits & mask) - Worth::limit),
                Worth(Worth::limit - static_cast<int>(entry & mask))};
    }

    template <class Word>
    static Word read(Word& word) {
        return std::atomic_ref(word).load(std::memory_order_acquire);
    }
    template <class Word>
    static void write(Word& word, Word value) {
        std::atomic_ref(word).store(value, std::memory_order_release);
    }

    static bool holds(Bucket& bucket, std::size_t way, const Key& key) {
        std::uint64_t difference = 0;
        for (std::size_t word = 0; word < words; ++word)
            difference |= read(bucket.keys[way][word]) ^ key[word];
        return difference == 0;
    }

    std::size_t next_size() const { return std::min(most_, 4 * size_); }
    Bucket& bucket_at(const Slot& slot) const { return buckets_[slot.spot * size_ >> 32]; }

    std::size_t most_;
    ZeroedArray<Bucket> buckets_;
    std::size_t size_;  // buckets in use
};

}  // namespace gameframe::solver
