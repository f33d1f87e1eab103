#pragma once

// Sets of squares as bitboards, and the squares that each piece attacks.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>

namespace chess {

/// From 0 for a1 and 1 for b1, to 63 for h8.
using Square = std::uint8_t;
using Squares = std::uint64_t;

inline constexpr Squares file_a = 0x0101010101010101;
inline constexpr Squares file_h = file_a << 7;
inline constexpr Squares light_squares = 0x55aa55aa55aa55aa;

constexpr int file_of(int square) { return square % 8; }
constexpr int rank_of(int square) { return square / 8; }
constexpr Square square_at(int file, int rank) { return static_cast<Square>(8 * rank + file); }
constexpr Squares whole_rank(int rank) { return Squares{0xff} << 8 * rank; }
constexpr Squares only(int square) { return Squares{1} << square; }
constexpr bool contains(Squares squares, int square) { return (squares & only(square)) != 0; }
constexpr int count(Squares squares) { return std::popcount(squares); }
constexpr Square first(Squares squares) { return static_cast<Square>(std::countr_zero(squares)); }

/// Removes the lowest square of a set that is not empty, and returns it.
constexpr Square take_first(Squares& squares) {
    const Square square = first(squares);
    squares &= squares - 1;
    return square;
}

inline std::string name_of(int square) {
    return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

constexpr Squares beside(Squares squares) { return (squares & ~file_a) >> 1 | (squares & ~file_h) << 1; }

/// What a piece on one square reaches on an empty board. A line is split into its lower and its higher
/// squares.
struct Reach {
    struct Line {
        Squares lower;
        Squares higher;
    };
    Squares knight;
    Squares king;
    std::array<Line, 4> lines;  // the rank, the file and the two diagonals
};

constexpr Squares ray(int from, int across, int up, int length = 7) {
    Squares squares = 0;
    for (int step = 1; step <= length; ++step) {
        const int file = file_of(from) + step * across;
        const int rank = rank_of(from) + step * up;
        if (file >= 0 && file < 8 && rank >= 0 && rank < 8) squares |= only(square_at(file, rank));
    }
    return squares;
}

inline constexpr std::array<Reach, 64> reach = [] {
    std::array<Reach, 64> table{};
    for (Square from = 0; from < 64; ++from) {
        for (int across = -2; across <= 2; ++across)
            for (int up = -2; up <= 2; ++up) {
                const int squared = across * across + up * up;
                if (squared == 5) table[from].knight |= ray(from, across, up, 1);
                if (squared == 1 || squared == 2) table[from].king |= ray(from, across, up, 1);
            }
        const auto line = [from](int across, int up) {
            return Reach::Line{ray(from, -across, -up), ray(from, across, up)};
        };
        table[from].lines = {line(1, 0), line(0, 1), line(1, 1), line(-1, 1)};
    }
    return table;
}();

/// The line as far as the nearest piece on each side. One subtraction fills the gap between those two, which
/// is known as the obstruction difference.
constexpr Squares slide(const Reach::Line& line, Squares occupied) {
    const Squares nearest_below = only(63 - std::countl_zero((line.lower & occupied) | 1));
    const Squares above = line.higher & occupied;
    return (line.lower | line.higher) & (above ^ (above - nearest_below));
}

constexpr Squares rook_attacks(Square from, Squares occupied) {
    return slide(reach[from].lines[0], occupied) | slide(reach[from].lines[1], occupied);
}

constexpr Squares bishop_attacks(Square from, Squares occupied) {
    return slide(reach[from].lines[2], occupied) | slide(reach[from].lines[3], occupied);
}

/// The rank, file or diagonal through both squares, but for the first. It is empty if there is none.
constexpr Squares line_through(Square one, Square other) {
    for (const auto& [lower, higher] : reach[one].lines)
        if (contains(lower | higher, other)) return lower | higher;
    return 0;
}

constexpr Squares between(Square one, Square other) {
    return line_through(one, other) & ((only(one) - 1) ^ (only(other) - 1)) & ~only(other);
}

}  // namespace chess
