#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <functional>
#include <type_traits>
#include <vector>

#include <gameframe/core/move.hpp>
#include <gameframe/core/random.hpp>

namespace gameframe::alpha_beta {

/// A small number that stands for the same move in other positions. A clash costs only speed.
using MoveTag = std::uint16_t;
inline constexpr std::size_t move_tags = 2048;

/// A move's hash comes from its bytes. Where padding makes those unreliable, its place in the list has to do.
template <class Move>
std::uint32_t hash_of_move(const Move& move, std::size_t index) {
    std::uint64_t bits = detail::with_kind(move, [index]<class Kind>([[maybe_unused]] const Kind& kind) {
        std::uint64_t folded = index;
        if constexpr (std::has_unique_object_representations_v<Kind>) {
            std::array<std::uint64_t, (sizeof(Kind) + 7) / 8> words{};
            std::memcpy(words.data(), &kind, sizeof(Kind));
            folded = 0;
            for (const std::uint64_t word : words) folded = folded * 31 + word;
        }
        return folded;
    });
    if constexpr (detail::is_variant<Move>) bits += move.index() << 48;
    return static_cast<std::uint32_t>(bits * 0x9e3779b97f4a7c15 >> 32);
}

template <class Move>
MoveTag tag_of(const Move& move, std::size_t index) {
    return static_cast<MoveTag>(hash_of_move(move, index) >> 21);
}

/// Which moves have refuted others: the last two at each ply (killers), and a tally for each side (history).
class Refutations {
public:
    using Killers = std::array<MoveTag, 2>;
    static constexpr Killers no_killers{move_tags, move_tags};

    void clear() { history_ = {}; }

    /// Killers come first, then the game's priority; history breaks ties.
    std::uint64_t rank(MoveTag tag, int priority, bool ours, const Killers& killers) const {
        const std::uint64_t killer = tag == killers[0] ? 2 : static_cast<unsigned>(tag == killers[1]);
        return killer << 38 | rank(priority, history_[ours ? 1 : 0][tag]);
    }

    static std::uint64_t rank(int priority, std::uint16_t tie_break) {
        constexpr int half = 1 << 21;
        return static_cast<std::uint64_t>(std::clamp(priority, -half, half - 1) + half) << 16 | tie_break;
    }

    void record(MoveTag tag, int depth, bool ours, Killers& killers) {
        if (killers[0] != tag) killers = {tag, killers[0]};
        auto& tallies = history_[ours ? 1 : 0];
        const int reward = std::min(depth * depth, 400);
        if (tallies[tag] + reward > 0xffff)
            for (std::uint16_t& tally : tallies) tally /= 2;
        tallies[tag] = static_cast<std::uint16_t>(tallies[tag] + reward);
    }

private:
    std::array<std::array<std::uint16_t, move_tags>, 2> history_{};
};

/// Hands out the indices of a position's moves, highest rank first. It sorts only as far as it must, since
/// most nodes end after a move or two.
class MoveQueue {
public:
    static constexpr std::size_t most_moves = 1 << 24;

    void clear() {
        items_.clear();
        taken_ = 0;
    }
    void add(std::size_t index, std::uint64_t rank) {
        items_.push_back(rank << 24 | (most_moves - 1 - index));
    }

    /// Makes a move the next, if it is still to come.
    void promote(std::size_t index) {
        const auto first = items_.begin() + static_cast<std::ptrdiff_t>(taken_);
        const auto is_it = [index](std::uint64_t item) {
            return most_moves - 1 - item % most_moves == index;
        };
        const auto found = std::find_if(first, items_.end(), is_it);
        if (found == items_.end()) return;
        *found |= ~(most_moves - 1);
        std::rotate(first, found, found + 1);
    }

    /// After the first few, the rest are put in order only if `thorough`.
    [[gnu::always_inline]] std::size_t next(bool thorough) {
        constexpr std::size_t picked_singly = 3;
        const auto first = items_.begin() + static_cast<std::ptrdiff_t>(taken_);
        if (taken_ < picked_singly)
            std::iter_swap(first, std::max_element(first, items_.end()));
        else if (taken_ == picked_singly && thorough)
            std::sort(first, items_.end(), std::greater());
        ++taken_;
        return most_moves - 1 - *first % most_moves;
    }

private:
    std::vector<std::uint64_t> items_;
    std::size_t taken_ = 0;
};

}  // namespace gameframe::alpha_beta
