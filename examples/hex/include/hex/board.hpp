#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <hex/hints.hpp>

#include <gameframe/core/abstract_board.hpp>

namespace hex {

/// How Hex is written and shown. A position is the rows from the top, and the side to move: `.x./.../... o`.
class HexBoard : public AbstractBoard<Hex> {
public:
    using AbstractBoard::AbstractBoard;

    std::string description() const override {
        return std::string(
                   "Take turns to place a stone. Red (X) wins by joining the top to the bottom, and Blue (O) "
                   "the left to the right.\n"
                   "Click an empty cell, or type it, as in c2. The cell b2 touches b1, c1, a2, c2, a3 and "
                   "b3.") +
               (state().swap_rule ? "\nAs its first move, Blue may 'swap' to take over Red's stone." : "");
    }

    std::string position() const override {
        std::string text;
        for (std::size_t row = 1; row <= state().last_row(); ++row) {
            for (int column = 0; column < state().size; ++column) text += mark(owner(row, column));
            text += row == state().last_row() ? ' ' : '/';
        }
        return text + mark(turn());
    }

    View view() const override {
        Zone grid{.name = "Board",
                  .layout = Layout::grid,
                  .columns = state().size,
                  .tiling = Tiling::hexagons,
                  .edges = {.top = stone(Seat(0)),
                            .right = stone(Seat(1)),
                            .bottom = stone(Seat(0)),
                            .left = stone(Seat(1))}};
        for (std::size_t row = 1; row <= state().last_row(); ++row) {
            grid.column_labels.push_back({static_cast<char>('a' + row - 1)});
            grid.row_labels.push_back(std::to_string(row));
            for (int column = 0; column < state().size; ++column) {
                const Move move = Rules::move_at(row, column);
                Cell& cell = grid.cells.emplace_back(Cell{.click = Click::play(move.text())});
                if (const auto seat = owner(row, column)) cell.piece = stone(*seat, last_move() == move);
            }
        }
        View view{.zones = {grid},
                  .caption = "Red (X) joins top and bottom; Blue (O) joins left and right",
                  .seat_names = {"Red", "Blue"}};
        if (state().may_swap()) view.buttons.push_back({"Swap", Click::play("swap")});
        return view;
    }

protected:
    Hex read_position(std::string_view text, Random& /*random*/) const override {
        Hex game{{.size = state().size, .swap_rule = state().swap_rule}};
        const std::string plain = normalized(text);
        const std::size_t width = game.last_row() + 1;
        const auto misshapen = [&] {
            return BadInput("write " + std::to_string(game.size) +
                            " rows of as many of x, o and '.', with '/' between "
                            "them, and then x or o for the side to move, not " +
                            quote(text));
        };
        if (plain.size() != game.last_row() * width || (plain.back() != 'x' && plain.back() != 'o'))
            throw misshapen();
        game.mover = Seat(plain.back() == 'x' ? 0 : 1);

        int lead = 0;
        for (std::size_t place = 0; place + 1 < plain.size(); ++place) {
            const auto column = static_cast<int>(place % width);
            if (!std::string_view(column == game.size ? "/" : "xo.").contains(plain[place]))
                throw misshapen();
            if (plain[place] == 'x' || plain[place] == 'o') {
                game.place(Seat(plain[place] == 'x' ? 0 : 1), place / width + 1, column);
                lead += plain[place] == 'x' ? 1 : -1;
            }
        }
        const int missing = game.mover.number() - 1 - lead;  // a swap leaves x a stone short
        if (missing != 0 && (missing != 1 || !game.swap_rule || game.placed == 0))
            throw BadInput(
                "the numbers of stones do not fit the side to move; x starts, and the seats alternate");
        if (game.winner == game.mover)
            throw BadInput("the side to move has won already; give the turn to the other");
        return game;
    }

private:
    static Piece stone(Seat seat, bool marked = false) {
        const bool first = seat == Seat(0);
        return Piece(first ? "X" : "O",
                     {.shape = Shape::disc, .color = first ? Color::red : Color::blue, .marked = marked},
                     seat);
    }

    static char mark(std::optional<Seat> seat) { return seat ? "xo"[seat->index()] : '.'; }

    std::optional<Seat> owner(std::size_t row, int column) const {
        for (const Seat seat : {Seat(0), Seat(1)})
            if ((state().stones[seat.index()][row] >> column & 1) != 0) return seat;
        return std::nullopt;
    }
};

}  // namespace hex
