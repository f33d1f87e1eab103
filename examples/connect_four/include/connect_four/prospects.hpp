#pragma once

// What makes a position good. The evaluator and the solver's move order both rest on it.

#include "cells.hpp"

namespace connect_four {

/// One seat's discs, and its threats: the empty cells that would complete a four for it.
struct Side {
    Cells discs = 0;
    Cells threats = 0;
};

constexpr Side side_of(Cells discs, Cells empty) {
    Cells threats = discs << up & discs << 2 * up & discs << 3 * up;
    for (const int step : sideways) {
        const Cells two_before = discs << step & discs << 2 * step;
        const Cells two_after = discs >> step & discs >> 2 * step;
        threats |= two_before & (discs << 3 * step | discs >> step);
        threats |= two_after & (discs >> 3 * step | discs << step);
    }
    return {discs, threats & empty};
}

/// The cells that have one of `cells` somewhere below them.
constexpr Cells above(Cells cells) {
    const Cells stops = cells | bottom_row << 7;  // where the borrow of a column with no cell ends
    return ~(stops ^ (stops - bottom_row)) & all_cells;
}

struct Prospects {
    int open_lines = 0;     ///< Lines, other than upright ones, that hold no rival disc.
    int started_lines = 0;  ///< Those with at least two discs.
    int due_lines = 0;      ///< Those that lack only cells which are due to the seat.
    int threats = 0;        ///< Not counting one right above a rival's, which will never be playable in time.
    int due_threats = 0;
    int stacked_threats = 0;  ///< Right above another: the rival cannot block both.
};

/// `due` are the empty cells that the seat is likely to get as the board fills up.
constexpr Prospects prospects_of(Side own, Side rival, Cells empty, Cells due) {
    const Cells threats = own.threats & ~(rival.threats << up);
    Prospects found{.threats = count(threats),
                    .due_threats = count(threats & due),
                    .stacked_threats = count(threats & threats << up)};
    for (const int step : sideways) {
        const Cells open = fours(own.discs | empty, step);
        const Cells both = own.discs & own.discs >> step;
        const Cells either = own.discs | own.discs >> step;
        found.open_lines += count(open);
        found.started_lines += count(open & (both | both >> 2 * step | (either & either >> 2 * step)));
        found.due_lines += count(fours(own.discs | due, step));
    }
    return found;
}

/// The empty cells that the second seat gets by always answering in the same column. The first gets the rest.
constexpr Cells due_to_second(Cells empty) { return empty & even_rows & empty << up; }

}  // namespace connect_four
