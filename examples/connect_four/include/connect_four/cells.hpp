#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace connect_four {

inline constexpr int columns = 7;
inline constexpr int rows = 6;

/// A set of cells, with a byte for each column. The two spare bits on top of each keep lines from wrapping.
///
///     5 13 21 29 37 45 53
///     4 12 20 28 36 44 52
///     3 11 19 27 35 43 51
///     2 10 18 26 34 42 50
///     1  9 17 25 33 41 49
///     0  8 16 24 32 40 48
using Cells = std::uint64_t;

inline constexpr Cells bottom_row = 0x01'01'01'01'01'01'01;
inline constexpr Cells all_cells = bottom_row * 0b111111;
inline constexpr Cells odd_rows = bottom_row * 0b010101;  ///< Counting from 1 at the bottom.
inline constexpr Cells even_rows = bottom_row * 0b101010;

/// The distance in bits to the next cell of a line: upwards, and then falling, level or rising to the right.
inline constexpr int up = 1;
inline constexpr std::array sideways{7, 8, 9};

constexpr Cells column_cells(int column) { return Cells{0b111111} << 8 * column; }
constexpr Cells cell_at(int column, int row) { return Cells{1} << (8 * column + row); }
constexpr int count(Cells cells) { return std::popcount(cells); }

/// The lowest empty cell of each column that has one.
constexpr Cells landing_cells(Cells filled) { return (filled + bottom_row) & all_cells; }

/// The first cell of each four in a row that `cells` has in one direction.
constexpr Cells fours(Cells cells, int step) {
    const Cells pairs = cells & cells >> step;
    return pairs & pairs >> 2 * step;
}

constexpr bool has_four(Cells cells) {
    Cells firsts = fours(cells, up);
    for (const int step : sideways) firsts |= fours(cells, step);
    return firsts != 0;
}

/// Those of `cells` that are part of a four in a row.
constexpr Cells in_fours(Cells cells) {
    const auto lines = [cells](int step) {
        const Cells halves = fours(cells, step) | fours(cells, step) << step;
        return halves | halves << 2 * step;
    };
    Cells found = lines(up);
    for (const int step : sideways) found |= lines(step);
    return found;
}

}  // namespace connect_four
