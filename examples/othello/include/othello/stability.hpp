#pragma once

#include <array>

#include <othello/squares.hpp>

namespace othello {

/// Some of the `discs` that can never be turned over. A disc is safe along a line that is full, or on which
/// it touches the rim or a stable disc of its own colour. It is stable if it is safe along all four.
inline Squares stable(Squares discs, Squares empty) {
    constexpr Squares sides = column_a | column_h;
    constexpr Squares rim = sides | top_and_bottom;
    struct Line {
        int step;
        Squares ends;
    };
    constexpr std::array<Line, 4> lines{{{1, sides}, {7, rim}, {8, top_and_bottom}, {9, rim}}};

    std::array<Squares, 4> safe{};
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const auto [step, ends] = lines[i];
        Squares unfilled = empty;
        for (int length = 0; length < 6; ++length) unfilled |= (unfilled << step | unfilled >> step) & ~ends;
        safe[i] = ends | ~unfilled;
    }
    for (Squares found = 0;;) {
        Squares more = discs;
        for (std::size_t i = 0; i < lines.size(); ++i)
            more &= safe[i] | found << lines[i].step | found >> lines[i].step;
        if (more == found) return found;
        found = more;
    }
}

}  // namespace othello
