#pragma once

#include <string>

#include <gameframe/core/abstract_board.hpp>

#include "rules.hpp"

namespace starter_game {

// How the game looks, at the console and in the browser. All of it is optional.
class Board : public AbstractBoard<Rules> {
public:
    using AbstractBoard::AbstractBoard;

    std::string description() const override {
        return "Seat 1 lays upright dominoes, and seat 2 flat ones. With no room for one, you lose.\n"
               "Click the domino's top or left square, or type it, as in b2.";
    }

    View view() const override {
        Zone grid{.layout = Layout::grid, .columns = state().size};
        for (int row = 0; row < state().size; ++row) {
            grid.row_labels.push_back(std::to_string(row + 1));
            grid.column_labels.emplace_back(1, static_cast<char>('a' + row));
            for (int column = 0; column < state().size; ++column)
                grid.cells.push_back(cell(8 * row + column));
        }
        return {.zones = {grid}};
    }

private:
    Cell cell(int square) const {
        // The rules do not care who laid a domino, so the history has to tell.
        Seat seat(0);
        for (const IMove& move : history()) {
            if ((Rules::domino(move.as<Move>().square, seat) >> square & 1) != 0)
                return {.piece = Piece(seat == Seat(0) ? "|" : "=", {.shape = Shape::disc}, seat)};
            seat = opponent(seat);
        }
        return {.click = Click::play(Move{square}.text())};
    }
};

}  // namespace starter_game
