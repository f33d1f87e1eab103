#pragma once

// What makes a position good. The evaluator and the solver's move order both rest on it.

#include "cells.hpp"

namespace connect_four {

/// One seat's discs, and its threats: the empty cells that would complete a four for it.
struct Side {
    Cells discs = 0;
    Cells threats = 0;
};

inline Side side_of(Cells discs, Cells empty) {
    const Cells completing = in_any_direction([discs](Step step) {
        const Cells two_before = discs << step & discs << 2 * step;
        const Cells two_after = discs >> step & discs >> 2 * step;
        return (two_before & (discs << 3 * step | discs >> step)) |
               (two_after & (discs >> 3 * step | discs << step));
    });
    return {discs, completing & empty};
}

/// How many level and diagonal lines start at the cells that `find(step)` gives. All start in the left half
/// of the word, and the two diagonals in different rows, so moving the level ones aside lets one word hold
/// them all.
template <class Find>
int count_lines(const Find& find) {
    static constexpr std::array<Step, 4> aside{0, 0, 32, 0};
    static constexpr std::array<Cells, 4> counted{0, all_cells, all_cells, all_cells};
    Cells firsts = 0;
#pragma GCC unroll 1  // as in in_any_direction
    for (std::size_t i = 0; i < directions.size(); ++i)
        firsts |= (find(directions[i]) & counted[i]) << aside[i];
    return count(firsts);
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
inline Prospects prospects_of(Side own, Side rival, Cells empty, Cells due) {
    const auto open = [&](Step step) { return fours(own.discs | empty, step); };
    const auto started = [&](Step step) {
        const Cells both = own.discs & own.discs >> step;
        const Cells either = own.discs | own.discs >> step;
        return open(step) & (both | both >> 2 * step | (either & either >> 2 * step));
    };
    const Cells threats = own.threats & ~(rival.threats << up);
    return {.open_lines = count_lines(open),
            .started_lines = count_lines(started),
            .due_lines = count_lines([&](Step step) { return fours(own.discs | due, step); }),
            .threats = count(threats),
            .due_threats = count(threats & due),
            .stacked_threats = count(threats & threats << up)};
}

/// The empty cells that the second seat gets by always answering in the same column. The first gets the rest.
constexpr Cells due_to_second(Cells empty) { return empty & even_rows & empty << up; }

}  // namespace connect_four
