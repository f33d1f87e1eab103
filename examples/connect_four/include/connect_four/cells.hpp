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

/// The distance in bits from one cell of a line to the next.
using Step = std::uint64_t;
inline constexpr Step up = 1;
inline constexpr Step across = 8;
inline constexpr std::array directions{up, across - up, across, across + up};

constexpr Cells column_cells(int column) { return Cells{0b111111} << 8 * column; }
constexpr Cells cell_at(int column, int row) { return Cells{1} << (8 * column + row); }
constexpr int count(Cells cells) { return std::popcount(cells); }

/// The lowest empty cell of each column that has one.
constexpr Cells landing_cells(Cells filled) { return (filled + bottom_row) & all_cells; }

/// All the cells that `find(step)` gives for any direction.
template <class Find>
Cells in_any_direction(const Find& find) {
    Cells found = 0;
#pragma GCC unroll 1  // left as a loop, the four directions become one pass of vector instructions
    for (const Step step : directions) found |= find(step);
    return found;
}

/// The first cell of each four in a row that `cells` has in one direction.
constexpr Cells fours(Cells cells, Step step) {
    const Cells pairs = cells & cells >> step;
    return pairs & pairs >> 2 * step;
}

inline bool has_four(Cells cells) {
    return in_any_direction([cells](Step step) { return fours(cells, step); }) != 0;
}

/// Those of `cells` that are part of a four in a row.
inline Cells in_fours(Cells cells) {
    return in_any_direction([cells](Step step) {
        const Cells halves = fours(cells, step) | fours(cells, step) << step;
        return halves | halves << 2 * step;
    });
}

}  // namespace connect_four
