#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <vector>

#include <gameframe/core/limits.hpp>
#include <gameframe/search/solver/hints.hpp>
#include <gameframe/search/zeroed_array.hpp>

namespace gameframe::solver {

/// Remembers wins and losses in two bits a position, for a game with a dense index. Threads may share it.
/// It keeps as many index spaces as fit, and then starts afresh.
class IndexTable {
public:
    struct Slot {
        std::uint64_t spot = 0;

        bool operator==(const Slot&) const = default;
    };

    explicit IndexTable(Bytes most) : most_(most) { forget(); }

    /// Makes slots refer to `space`. @throws Unsupported if it does not fit.
    [[gnu::cold]] void enter(const IndexSpace& space) {
        for (const Kept& kept : kept_) {
            if (kept.space != space) continue;
            current_ = kept;
            return;
        }
        add(space);
    }

    Slot slot_at(std::uint64_t index) const {
        if (index >= current_.space.size) throw Error("a position's 'index' lies outside its 'index_space'");
        return {index};
    }

    void prefetch(Slot slot) const { __builtin_prefetch(&byte_of(slot)); }

    Bounds find(Slot slot) const {
        const unsigned bits =
            std::atomic_ref(byte_of(slot)).load(std::memory_order_relaxed) >> shift_of(slot);
        return {(bits & won) != 0 ? Worth::slowest_win() : Bounds().at_least,
                (bits & lost) != 0 ? Worth::slowest_loss() : Bounds().at_most};
    }

    void store(Slot slot, Bounds bounds, std::uint64_t /*work*/) {
        const unsigned bits =
            (bounds.at_least > Worth::draw() ? won : 0) | (bounds.at_most < Worth::draw() ? lost : 0);
        // Two threads may lose a result this way, which costs less than locking the byte would.
        const std::atomic_ref byte(byte_of(slot));
        byte.store(static_cast<std::uint8_t>(byte.load(std::memory_order_relaxed) | bits << shift_of(slot)),
                   std::memory_order_relaxed);
    }

    static Bytes wanted_size(std::uint64_t /*nodes*/) { return Bytes(0); }
    static void grow() {}

private:
    static constexpr unsigned won = 1;
    static constexpr unsigned lost = 2;

    struct Kept {
        IndexSpace space;
        std::uint8_t* bits = nullptr;
    };

    void forget() {
        bytes_ = {};
        bytes_ = ZeroedArray<std::uint8_t>(most_.count());
        bytes_.prefer_huge_pages();
        kept_.clear();
        used_ = 0;
    }

    void add(const IndexSpace& space) {
        const std::uint64_t bytes = space.size / 4 + 1;
        if (bytes > most_.count()) {
            const std::string needed = std::to_string((bytes >> 20) + 1) + "MB";
            throw Unsupported("solving this position takes a table of " + needed +
                              ", which is more than allowed; set the memory to " + needed +
                              ", or use a smaller game");
        }
        if (used_ + bytes > most_.count()) forget();
        current_ = kept_.emplace_back(Kept{space, &bytes_[used_]});
        used_ += bytes;
    }

    std::uint8_t& byte_of(Slot slot) const { return current_.bits[slot.spot / 4]; }
    static unsigned shift_of(Slot slot) { return static_cast<unsigned>(slot.spot % 4 * 2); }

    Bytes most_;
    ZeroedArray<std::uint8_t> bytes_;  // all the spaces end to end, so that they share huge pages
    std::size_t used_ = 0;
    std::vector<Kept> kept_;
    Kept current_;
};

}  // namespace gameframe::solver
