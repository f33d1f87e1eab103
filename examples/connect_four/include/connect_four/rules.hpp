#pragma once

#include <optional>
#include <string>

#include <gameframe/rules.hpp>

#include "cells.hpp"

namespace connect_four {
using namespace gameframe;

/// The rules: drop a disc into a column, and win with four in a row.
struct ConnectFour {
    Cells mine = 0;  ///< The discs of the seat on turn.
    Cells theirs = 0;
    Seat mover{0};

    struct Move {
        int column;

        void apply(ConnectFour& game) const {
            game = {game.theirs, game.mine | game.landing_cell(column), opponent(game.mover)};
        }
        std::string text() const { return std::to_string(column + 1); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }

    void moves(MoveList<Move>& out) const {
        for (int column = 0; column < columns; ++column)
            if (has_room(column)) out.push_back({column});
    }

    std::optional<Outcome> outcome() const {
        if (has_four(theirs)) return Outcome::loss(mover);
        if (filled() == all_cells) return Outcome::draw();
        return std::nullopt;
    }

    std::optional<std::string> why_illegal(const Move& move) const {
        if (move.column < 0 || move.column >= columns) return "the columns are numbered 1 to 7";
        if (!has_room(move.column)) return "column " + move.text() + " is full; choose another";
        return std::nullopt;
    }

    /// The mover's discs, and a bit on top of each column. The count of discs tells whose turn it is.
    std::uint64_t key() const { return mine | (filled() + bottom_row); }

    /// What stands where, for `gameframe train`: 1 for the seat's own discs, and 2 for the others.
    void encode_position(Seat seat, Inputs& out) const {
        const auto grid = out.grid(rows, columns, 3, Symmetry::left_right);
        const Cells own = discs_of(seat);
        for (Cells left = filled(); left != 0; left &= left - 1) {
            const int cell = std::countr_zero(left);
            grid.put(cell % 8, cell / 8, (own >> cell & 1) != 0 ? 1 : 2);
        }
    }

    Cells filled() const { return mine | theirs; }
    Cells discs_of(Seat seat) const { return seat == mover ? mine : theirs; }
    Cells landing_cell(int column) const { return (filled() + bottom_row) & column_cells(column); }
    bool has_room(int column) const { return landing_cell(column) != 0; }
};

}  // namespace connect_four
