#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <twenty48/rules.hpp>

#include <gameframe/core/bits.hpp>

namespace twenty48 {

/// The rules, with what makes searches faster. The game plays the same without it.
struct Twenty48 : Rules {
    /// Slides in another order often lead to the same grid.
    std::array<std::uint64_t, 2> key() const {
        return {tiles, static_cast<std::uint64_t>(4 * points + tiles_due)};
    }

    /// What stands where, for `gameframe train`.
    void encode_position(Seat /*seat*/, Inputs& out) const {
        const auto grid = out.grid(4, 4, top_power + 1, Symmetry::square);
        for (int cell = 0; cell < 16; ++cell) grid.put(cell, power_at(tiles, cell));
        out.set_points(points);
    }

    /// Random games need no list of moves.
    Move random_move(Random& random) const {
        const auto any_of = [&random](std::uint64_t bits) {
            return nth_set_bit(bits, random.below(static_cast<std::uint32_t>(std::popcount(bits))));
        };
        if (tiles_due == 0) return {static_cast<Direction>(any_of(open_directions(tiles)))};
        const int cell = any_of(empty_cells(tiles)) / 4;
        return Move::new_tile(cell, random.below(10) == 0 ? 2 : 1);
    }
};

}  // namespace twenty48
