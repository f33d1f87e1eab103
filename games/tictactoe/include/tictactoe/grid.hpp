#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include <gameframe/core/error.hpp>

namespace gameframe::tictactoe {

/// A place on the grid, counted from 0 at the top left.
struct Square {
    int row = 0;
    int col = 0;

    /// Column letter and row number, such as "b2".
    std::string text() const { return static_cast<char>('a' + col) + std::to_string(row + 1); }
};

/// The m, n and k of an m,n,k game.
///
/// Cells are numbered row by row, with one unused cell after each row. So a line that runs off one edge meets
/// a gap, and does not come back in at the other.
class Grid {
public:
    static constexpr int longest_side = 19;

    constexpr Grid() = default;

    /// @throws BadInput unless a line of that length fits.
    Grid(int rows, int cols, int line)
        : rows_(static_cast<std::uint8_t>(rows)),
          cols_(static_cast<std::uint8_t>(cols)),
          line_(static_cast<std::uint8_t>(line)),
          classic_(rows == 3 && cols == 3 && line == 3) {
        if (std::min(rows, cols) < 1 || std::max(rows, cols) > longest_side)
            throw BadInput("tictactoe: rows and cols must be from 1 to 19");
        if (line < 1 || line > std::max(rows, cols))
            throw BadInput("tictactoe: a line of " + std::to_string(line) + " does not fit on " +
                           size_text() + "; set line from 1 to " + std::to_string(std::max(rows, cols)) +
                           ", or enlarge the grid");
    }

    constexpr int rows() const { return rows_; }
    constexpr int cols() const { return cols_; }
    constexpr int line() const { return line_; }
    constexpr bool is_classic() const { return classic_; }
    std::string size_text() const { return std::to_string(rows_) + " x " + std::to_string(cols_); }

    constexpr unsigned stride() const { return cols_ + 1U; }
    /// One more than the highest cell.
    constexpr unsigned extent() const { return rows_ * stride() - 1; }
    /// The distance between neighbours along a row, a column and the two diagonals.
    constexpr std::array<unsigned, 4> steps() const { return {1, stride(), stride() - 1, stride() + 1}; }

    constexpr bool contains(Square at) const {
        return at.row >= 0 && at.row < rows_ && at.col >= 0 && at.col < cols_;
    }
    constexpr unsigned cell(Square at) const { return static_cast<unsigned>(at.row * (cols_ + 1) + at.col); }

private:
    std::uint8_t rows_ = 3;
    std::uint8_t cols_ = 3;
    std::uint8_t line_ = 3;
    bool classic_ = true;
};

}  // namespace gameframe::tictactoe
