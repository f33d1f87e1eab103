#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include <gameframe/rules.hpp>

namespace hex {
using namespace gameframe;

inline constexpr int largest_size = 19;

/// A bit for each column, in a word for each row. Rows count from 1, with an empty one at each end so that
/// every row has two neighbours.
using Rows = std::array<std::uint32_t, largest_size + 2>;

/// Seat 1 joins the top to the bottom, and seat 2 the left to the right. Each row lies half a cell to the
/// right of the one above, so a cell touches its own column and the next above it, and its own and the last
/// below.
struct Rules {
    int size = 11;
    bool swap_rule = false;
    Seat mover{0};
    std::optional<Seat> winner{};
    int placed = 0;
    std::array<Rows, 2> stones{};
    Rows joined{};  // the stones that have a chain to their seat's first edge

    struct Move {
        std::uint8_t row;  // 0 for the swap
        std::uint8_t column;

        bool swaps() const { return row == 0; }

        void apply(Rules& game) const {
            if (swaps())
                game.swap_first_stone();
            else
                game.place(game.mover, row, column);
            game.mover = opponent(game.mover);
        }
        std::string text() const {
            return swaps() ? "swap" : static_cast<char>('a' + column) + std::to_string(row);
        }
        bool operator==(const Move&) const = default;
    };

    static Move move_at(std::size_t row, int column) {
        return {static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(column)};
    }

    Seat turn() const { return mover; }
    std::size_t last_row() const { return static_cast<std::size_t>(size); }
    std::uint32_t empty_in(std::size_t row) const {
        return ((1U << size) - 1) & ~(stones[0][row] | stones[1][row]);
    }
    bool may_swap() const { return swap_rule && placed == 1 && mover == Seat(1); }

    void moves(MoveList<Move>& out) const {
        for (std::size_t row = 1; row <= last_row(); ++row)
            for (std::uint32_t left = empty_in(row); left != 0; left &= left - 1)
                out.push_back(move_at(row, std::countr_zero(left)));
        if (may_swap()) out.push_back({});
    }

    std::optional<Outcome> outcome() const {
        return winner ? std::optional(Outcome::win(*winner)) : std::nullopt;
    }

    void place(Seat seat, std::size_t row, int column) {
        const std::uint32_t cell = 1U << column;
        Rows& own = stones[seat.index()];
        own[row] |= cell;
        ++placed;
        const bool on_first_edge = seat == Seat(0) ? row == 1 : column == 0;
        const std::uint32_t touched = (joined[row - 1] & own[row - 1] & (cell | cell << 1)) |
                                      (joined[row] & own[row] & (cell << 1 | cell >> 1)) |
                                      (joined[row + 1] & own[row + 1] & (cell | cell >> 1));
        if (on_first_edge || touched != 0) join(seat, row, cell);
    }

private:
    /// Spreads from the seat's stones among `cells`. Each stone joins once in a game, so the win test is
    /// cheap.
    void join(Seat seat, std::size_t row, std::uint32_t cells) {
        cells &= stones[seat.index()][row] & ~joined[row];
        if (cells == 0) return;
        joined[row] |= cells;
        if (seat == Seat(0) ? row == last_row() : cells >> (size - 1) != 0) winner = seat;
        join(seat, row - 1, cells | cells << 1);
        join(seat, row, cells << 1 | cells >> 1);
        join(seat, row + 1, cells | cells >> 1);
    }

    /// The stone changes colour and is mirrored in the long diagonal, so that each seat keeps its edges.
    void swap_first_stone() {
        std::size_t row = 1;
        while (stones[0][row] == 0) ++row;
        const auto column = static_cast<std::size_t>(std::countr_zero(stones[0][row]));
        stones[0][row] = joined[row] = 0;
        placed = 0;
        place(mover, column + 1, static_cast<int>(row) - 1);
    }
};

}  // namespace hex
