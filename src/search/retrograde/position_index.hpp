#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include <gameframe/core/random.hpp>
#include <gameframe/support/processor.hpp>

#include "search/retrograde/graph.hpp"

namespace gameframe::retrograde {

using Words = std::span<const std::uint64_t>;

/// Finds a node by its position's words. It keeps them whole, so it never mistakes one and never forgets.
class PositionIndex {
public:
    /// A position has `width` words, of which the first `naming` tell it from the others.
    PositionIndex(std::size_t width, std::size_t naming) : width_(width), naming_(naming) {}

    /// Also starts to fetch the memory that `find` will read.
    std::uint32_t hash(Words words) const {
        std::uint64_t sum = 0;
        for (const std::uint64_t word : words.first(naming_)) sum = mix(sum + word + 1);
        const auto hash = static_cast<std::uint32_t>(sum >> 32);
        prefetch_memory(&slots_[home(hash)]);
        return hash;
    }

    std::optional<NodeId> find(Words words, std::uint32_t hash) const {
        for (std::size_t at = home(hash); slots_[at].entry != 0; at = following(at)) {
            if (slots_[at].hash != hash) continue;
            const Words held = words_of(slots_[at].entry - 1);
            std::uint64_t difference = 0;
            for (std::size_t word = 0; word < naming_; ++word) difference |= words[word] ^ held[word];
            if (difference == 0) return slots_[at].entry - 1;
        }
        return std::nullopt;
    }

    /// `id` must be above all that were added before.
    void add(NodeId id, Words words, std::uint32_t hash) {
        if (naming_ == 0) return;
        while (words_.size() < id * width_) words_.push_back(0);  // endings have none
        for (const std::uint64_t word : words) words_.push_back(word);
        if (crowded()) rebuild(2 * slots_.size(), id);
        put({hash, id + 1});
        ++count_;
    }

    /// Forgets the nodes from `size` on.
    void truncate(NodeId size) {
        if (words_.size() <= size * width_) return;
        words_.truncate(size * width_);
        rebuild(size == 0 ? first_size : slots_.size(), size);
    }

    Words words_of(NodeId id) const { return words_.slice(id * width_, width_); }

    /// What it takes, or will take at the height of its next growth if that is near.
    std::size_t bytes() const {
        const bool nearly_crowded = 8 * count_ >= 5 * slots_.size();
        return words_.bytes() + slots_.size() * sizeof(Slot) * (nearly_crowded ? 3 : 1);
    }

private:
    struct Slot {
        std::uint32_t hash;
        std::uint32_t entry;  // the node's id and 1, or 0 if the slot is free
    };

    static constexpr std::size_t first_size = 512;

    bool crowded() const { return 3 * count_ >= 2 * slots_.size(); }
    std::size_t home(std::uint32_t hash) const { return std::uint64_t{hash} * slots_.size() >> 32; }
    std::size_t following(std::size_t at) const { return (at + 1) & (slots_.size() - 1); }

    void put(Slot slot) {
        std::size_t at = home(slot.hash);
        while (slots_[at].entry != 0) at = following(at);
        slots_[at] = slot;
    }

    void rebuild(std::size_t slots, NodeId nodes_kept) {
        const ZeroedArray<Slot> old = std::exchange(slots_, ZeroedArray<Slot>(slots));
        slots_.prefer_huge_pages();
        count_ = 0;
        for (std::size_t at = 0; at < old.size() && nodes_kept > 0; ++at)
            if (old[at].entry != 0 && old[at].entry <= nodes_kept) put(old[at]), ++count_;
    }

    std::size_t width_;
    std::size_t naming_;
    Column<std::uint64_t> words_;
    ZeroedArray<Slot> slots_{first_size};
    std::size_t count_ = 0;
};

}  // namespace gameframe::retrograde
