#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <hex/rules.hpp>

#include <gameframe/core/bits.hpp>

namespace hex {

/// The rules, with what makes searches faster. The game plays the same without any of it.
struct Hex : Rules {
    /// Random games need no list of moves.
    Move random_move(Random& random) const {
        std::uint32_t skipped =
            random.below(static_cast<std::uint32_t>(size * size - placed + (may_swap() ? 1 : 0)));
        for (std::size_t row = 1; row <= last_row(); ++row) {
            const auto empty = static_cast<std::uint32_t>(std::popcount(empty_in(row)));
            if (skipped < empty) return move_at(row, nth_set_bit(empty_in(row), skipped));
            skipped -= empty;
        }
        return {};
    }

    /// What stands where, for `gameframe train`. Seat 2 sees the board mirrored in its long diagonal, so that
    /// each seat joins the top to the bottom, and what is learnt for one serves the other.
    void encode_position(Seat seat, Inputs& out) const {
        const auto grid = out.grid(size, size, 3, Symmetry::half_turn);
        const int row_step = seat == Seat(0) ? size : 1;
        const int column_step = seat == Seat(0) ? 1 : size;
        for (int row = 0; row < size; ++row) {
            const auto line = static_cast<std::size_t>(row) + 1;
            for (std::uint32_t left = stones[0][line] | stones[1][line]; left != 0; left &= left - 1) {
                const int column = std::countr_zero(left);
                grid.put(row * row_step + column * column_step,
                         (stones[seat.index()][line] >> column & 1) != 0 ? 1 : 2);
            }
        }
    }

    /// Three rows fit in a word. The empty row 0 leaves room for the turn.
    std::array<std::uint64_t, 14> key() const {
        std::array<std::uint64_t, 14> words{mover.index()};
        for (std::size_t row = 1; row <= last_row(); ++row)
            for (std::size_t seat = 0; seat < 2; ++seat)
                words[row / 3 * 2 + seat] |= std::uint64_t{stones[seat][row]} << row % 3 * largest_size;
        return words;
    }
};

}  // namespace hex
