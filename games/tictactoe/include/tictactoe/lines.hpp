#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include <tictactoe/cells.hpp>
#include <tictactoe/grid.hpp>

namespace gameframe::tictactoe {

template <std::size_t words>
constexpr bool has_line_on(const Grid& grid, const Cells<words>& marks) {
    // Each round keeps the cells that start a run one longer.
    const auto [east, south, south_west, south_east] = grid.steps();
    Cells<words> across = marks;
    Cells<words> down = marks;
    Cells<words> rising = marks;
    Cells<words> falling = marks;
    for (int length = 1; length < grid.line(); ++length) {
        across = across & across >> east;
        down = down & down >> south;
        rising = rising & rising >> south_west;
        falling = falling & falling >> south_east;
    }
    return (across | down | rising | falling).any();
}

/// Whether a line runs through `cell`. Unlike a look at the whole grid, it costs the same on any size.
template <std::size_t words>
constexpr bool has_line_through(const Grid& grid, const Cells<words>& marks, unsigned cell) {
    int longest = 0;
    for (const unsigned step : grid.steps()) {
        int run = 1;
        int ahead = 1;
        int behind = 1;
        for (unsigned away = step; away < static_cast<unsigned>(grid.line()) * step; away += step) {
            ahead &= marks.has(cell + away) ? 1 : 0;
            behind &= marks.has(cell - away) ? 1 : 0;
            run += ahead + behind;
        }
        longest = std::max(longest, run);
    }
    return longest >= grid.line();
}

/// has_line_on() for each set of marks on the classic grid, where there are few enough to list.
inline constexpr auto classic_lines = [] {
    std::array<bool, std::size_t{1} << Grid().extent()> lines{};
    // No mark is in a gap, and trying those sets too would pass Clang's limit on constant evaluation.
    constexpr std::size_t gaps = 1U << Grid().cell({0, 3}) | 1U << Grid().cell({1, 3});
    for (std::size_t marks = 0; marks < lines.size(); ++marks)
        if ((marks & gaps) == 0) lines[marks] = has_line_on(Grid(), Cells<1>{{marks}});
    return lines;
}();

}  // namespace gameframe::tictactoe
