#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

#include <gameframe/core/limits.hpp>
#include <gameframe/support/processor.hpp>
#include <gameframe/support/zeroed_array.hpp>

namespace gameframe::alpha_beta {

enum class Bound : std::uint8_t { upper, lower, exact };

/// What a search learnt of a position.
struct Entry {
    /// The depth of a result that rests on no guess, and so holds at any depth.
    static constexpr unsigned complete = 2047;
    static constexpr unsigned no_move = 4095;

    int value;
    unsigned move : 12;  ///< An index into the position's moves, so a hash collision cannot make it illegal.
    unsigned depth : 11;
    unsigned bound : 2;
    unsigned age : 7;
};

/// A transposition table that threads share without locks. It starts small and grows with the search, so that
/// short searches stay in the cache and touch few pages.
class TranspositionTable {
public:
    static constexpr Bytes least_memory{1024};

    TranspositionTable() = default;
    explicit TranspositionTable(Bytes cap)
        : most_(std::bit_floor(cap.count() / sizeof(Slot))), slots_(std::min(first_size, most_)) {}

    /// Starts a search. Unless it may `remember`, the table then behaves exactly like a new one.
    void begin(bool remember) {
        if (++age_ == 128) {
            std::fill_n(slots_.data(), touched_, Slot{});
            age_ = oldest_ = 1;
            touched_ = size_;
        }
        if (!remember || size_ == 0) {
            oldest_ = age_;
            size_ = std::min(first_size, slots_.size());
            touched_ = std::max(touched_, size_);
        }
    }

    /// Makes room for `entries` more or less, within the cap and what the system gives. No thread may be
    /// searching.
    void grow(std::uint64_t entries) {
        std::size_t wanted = std::bit_floor(std::min<std::uint64_t>(entries, most_));
        while (!slots_.grow(wanted)) wanted /= 2;
        const std::size_t old_size = size_;
        size_ = std::max(size_, wanted);
        if (size_ == old_size) return;
        touched_ = std::max(touched_, size_);
        if (size_ * sizeof(Slot) >= megabytes(4).count()) slots_.prefer_huge_pages();
        for (std::size_t index = 0; index < old_size; ++index) {
            const Slot slot = slots_[index];
            if (!is_live(std::bit_cast<Entry>(slot.entry))) continue;
            slots_[index] = {};
            pair_of(slot.check ^ slot.entry)[index & 1] = slot;
        }
    }

    void prefetch(std::uint64_t hash) const { prefetch_memory(pair_of(hash)); }

    std::optional<Entry> find(std::uint64_t hash) const {
        Slot* const pair = pair_of(hash);
        for (Slot* slot : {pair, pair + 1}) {
            const std::uint64_t bits = load(slot->entry);
            const auto entry = std::bit_cast<Entry>(bits);
            if ((load(slot->check) ^ bits) == hash && is_live(entry)) return entry;
        }
        return std::nullopt;
    }

    /// The first slot of a pair keeps the deeper result, and the second takes the rest.
    void store(std::uint64_t hash, Entry entry) {
        Slot* slot = pair_of(hash);
        const std::uint64_t first_bits = load(slot->entry);
        const auto first = std::bit_cast<Entry>(first_bits);
        if (first.age == age_ && first.depth > entry.depth && (load(slot->check) ^ first_bits) != hash)
            ++slot;
        entry.age = age_ & 127;
        const auto bits = std::bit_cast<std::uint64_t>(entry);
        std::atomic_ref(slot->entry).store(bits, std::memory_order_relaxed);
        std::atomic_ref(slot->check).store(hash ^ bits, std::memory_order_relaxed);
    }

private:
    /// `check` is the hash XOR the entry, so a slot that two threads wrote at once matches neither's
    /// position.
    struct Slot {
        std::uint64_t check;
        std::uint64_t entry;
    };

    static constexpr std::size_t first_size = 2048;

    static std::uint64_t load(std::uint64_t& word) {
        return std::atomic_ref(word).load(std::memory_order_relaxed);
    }
    Slot* pair_of(std::uint64_t hash) const { return &slots_[hash & (size_ - 2)]; }
    bool is_live(const Entry& entry) const { return entry.age >= oldest_; }

    std::size_t most_ = 0;
    ZeroedArray<Slot> slots_;
    std::size_t size_ = 0;
    std::size_t touched_ = 0;
    unsigned age_ = 0;
    unsigned oldest_ = 1;
};

}  // namespace gameframe::alpha_beta
