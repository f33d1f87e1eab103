#pragma once

// Sets of squares as bits: a1, the top left, is bit 0, h1 is bit 7, and h8 is bit 63.

#include <bit>
#include <cstdint>
#include <string>

namespace othello {

using Squares = std::uint64_t;

inline constexpr Squares column_a = 0x0101010101010101;
inline constexpr Squares column_h = column_a << 7;
inline constexpr Squares top_and_bottom = 0xff000000000000ff;
inline constexpr Squares corners = (column_a | column_h) & top_and_bottom;

constexpr Squares only(int square) { return Squares{1} << square; }
constexpr bool contains(Squares squares, int square) { return (squares & only(square)) != 0; }
constexpr int count(Squares squares) { return std::popcount(squares); }

inline std::string name_of(int square) {
    return {static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
}

/// The squares themselves and all that touch them.
constexpr Squares around(Squares squares) {
    const Squares wide = squares | (squares & ~column_h) << 1 | (squares & ~column_a) >> 1;
    return wide | wide << 8 | wide >> 8;
}

/// The unbroken runs of `through` that start next to `from`, in all eight directions.
class Runs {
public:
    Runs(Squares from, Squares through) {
        // Only a vertical run can pass along a side, and leaving the sides out keeps the rest from wrapping.
        const Squares inner = through & ~(column_a | column_h);
        const Lines open{inner, inner, through, inner};
        forward_ = from << steps & open;
        backward_ = from >> steps & open;
        for (int length = 1; length < 6; ++length) {
            forward_ |= forward_ << steps & open;
            backward_ |= backward_ >> steps & open;
        }
    }

    /// The runs' squares, shifted one step on. Those that are not in a run lie just past its end.
    Squares reach() const { return all(forward_ << steps | backward_ >> steps); }

    /// The squares of the runs that end at one of `ends`. `from` must have been a single square.
    Squares closed_by(Squares ends) const {
        return all(((forward_ << steps & ends) != 0 ? forward_ : 0) |
                   ((backward_ >> steps & ends) != 0 ? backward_ : 0));
    }

private:
    /// A set for each line through a square. Operators work on all four at once.
    using Lines [[gnu::vector_size(4 * sizeof(Squares))]] = Squares;
    static constexpr Lines steps{1, 7, 8, 9};

    static Squares all(const Lines& lines) { return lines[0] | lines[1] | lines[2] | lines[3]; }

    Lines forward_;
    Lines backward_;
};

}  // namespace othello
