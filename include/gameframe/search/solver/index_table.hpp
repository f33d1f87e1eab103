#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <gameframe/core/limits.hpp>
#include <gameframe/search/solver/hints.hpp>
#include <gameframe/support/processor.hpp>
#include <gameframe/support/zeroed_array.hpp>

namespace gameframe::solver {

/// Remembers wins and losses in two bits a position, for a game with a dense index. Threads may share it.
/// It keeps as many index spaces as fit, and drops the oldest to make room.
class IndexTable {
public:
    struct Slot {
        std::uint64_t spot = 0;

        bool operator==(const Slot&) const = default;
    };

    explicit IndexTable(Bytes most) : most_(most) {}

    /// Makes slots refer to `space`. @throws Unsupported if it does not fit.
    [[gnu::cold]] void enter(const IndexSpace& space) {
        if (current_ < kept_.size() && kept_[current_].space == space) return;
        for (current_ = 0; current_ < kept_.size() && kept_[current_].space != space;) ++current_;
        if (current_ == kept_.size()) add(space);
        bits_ = kept_[current_].bits.data();
        size_ = space.size;
    }

    Slot slot_at(std::uint64_t index) const {
        if (index >= size_) throw Error("a position's 'index' lies outside its 'index_space'");
        return {index};
    }

    void prefetch(Slot slot) const { prefetch_memory(&byte_of(slot)); }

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
        ZeroedArray<std::uint8_t> bits;
    };

    void add(const IndexSpace& space) {
        const std::uint64_t bytes = space.size / 4 + 1;
        if (bytes > most_.count()) {
            const std::string needed = std::to_string((bytes >> 20) + 1) + "MB";
            throw Unsupported("solving this position takes a table of " + needed +
                              ", which is more than allowed; set the memory to " + needed +
                              ", or use a smaller game");
        }
        current_ = kept_.size();  // none, should the system refuse
        while (used_ + bytes > most_.count()) drop_oldest();
        ZeroedArray<std::uint8_t> bits = allocate(bytes);
        bits.prefer_huge_pages();
        current_ = kept_.size();
        kept_.push_back({space, std::move(bits)});
        used_ += bytes;
    }

    /// The system may give less than the cap.
    ZeroedArray<std::uint8_t> allocate(std::size_t bytes) {
        for (;; drop_oldest()) {
            try {
                return ZeroedArray<std::uint8_t>(bytes);
            } catch (const Unsupported&) {
                if (kept_.empty()) throw;
            }
        }
    }

    void drop_oldest() {
        used_ -= kept_.front().bits.size();
        kept_.erase(kept_.begin());
    }

    std::uint8_t& byte_of(Slot slot) const { return bits_[slot.spot / 4]; }
    static unsigned shift_of(Slot slot) { return static_cast<unsigned>(slot.spot % 4 * 2); }

    Bytes most_;
    std::vector<Kept> kept_;
    std::size_t used_ = 0;
    std::size_t current_ = 0;
    std::uint8_t* bits_ = nullptr;
    std::uint64_t size_ = 0;
};

}  // namespace gameframe::solver
