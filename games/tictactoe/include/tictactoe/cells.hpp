#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <gameframe/core/bits.hpp>

namespace gameframe::tictactoe {

/// A set of cells, a bit each, in `words` 64-bit words.
template <std::size_t words>
struct Cells {
    static constexpr unsigned capacity = 64 * words;

    std::array<std::uint64_t, words> bits{};

    constexpr bool has(unsigned cell) const {
        return cell < capacity && (bits[cell / 64] >> cell % 64 & 1) != 0;
    }
    constexpr void toggle(unsigned cell) {
        bits[words == 1 ? 0 : cell / 64] ^= std::uint64_t{1} << cell % 64;
    }

    constexpr bool any() const {
        std::uint64_t all = 0;
        for (const std::uint64_t word : bits) all |= word;
        return all != 0;
    }

    constexpr int size() const {
        int count = 0;
        for (const std::uint64_t word : bits) count += std::popcount(word);
        return count;
    }

    /// The cell that has `n` others before it.
    unsigned nth(unsigned n) const {
        // No early exit, since a random `n` would make it unpredictable.
        unsigned word = 0;
        unsigned skipped = 0;
        unsigned so_far = 0;
        for (std::size_t index = 0; index + 1 < words; ++index) {
            const auto here = static_cast<unsigned>(std::popcount(bits[index]));
            so_far += here;
            const auto past = static_cast<unsigned>(so_far <= n);
            word += past;
            skipped += past * here;
        }
        return 64 * word + static_cast<unsigned>(nth_set_bit(bits[word], n - skipped));
    }

    template <class Visit>
    constexpr void for_each(const Visit& visit) const {
        for (unsigned word = 0; word < words; ++word)
            for (std::uint64_t left = bits[word]; left != 0; left &= left - 1)
                visit(64 * word + static_cast<unsigned>(std::countr_zero(left)));
    }

    /// Moves every cell `places` down, from 1 to 63.
    constexpr Cells operator>>(unsigned places) const {
        Cells moved;
        for (std::size_t word = 0; word < words; ++word)
            moved.bits[word] =
                bits[word] >> places | (word + 1 < words ? bits[word + 1] << (64 - places) : 0);
        return moved;
    }

    friend constexpr Cells operator&(Cells one, const Cells& other) {
        for (std::size_t word = 0; word < words; ++word) one.bits[word] &= other.bits[word];
        return one;
    }

    friend constexpr Cells operator|(Cells one, const Cells& other) {
        for (std::size_t word = 0; word < words; ++word) one.bits[word] |= other.bits[word];
        return one;
    }
};

}  // namespace gameframe::tictactoe
