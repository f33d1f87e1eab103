#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <three_mens_morris/rules.hpp>

#include <gameframe/core/abstract_board.hpp>

namespace three_mens_morris {

/// How the game is written and shown. A position is the rows from the top, and the side to move: `x.o/.x./...
/// o`.
class MorrisBoard : public AbstractBoard<Morris> {
public:
    using AbstractBoard::AbstractBoard;

    std::string description() const override {
        return "Take turns to place three men. Then slide one a step along a line. Three in a line win, "
               "a seat that cannot move loses, and a third repetition draws.\n"
               "Click a point to place a man; to slide one, click it and then where it goes. Or type a "
               "move, as in b2 or b2c3.";
    }

    std::string position() const override {
        std::string text;
        for (unsigned point = 0; point < 9; ++point) {
            text += mark(owner(point));
            if (point % 3 == 2) text += point == 8 ? ' ' : '/';
        }
        return text + mark(turn());
    }

    std::vector<std::string> places_of(const IMove& move) const override {
        const auto [from, to] = move.as<Move>();
        return from == Morris::hand ? std::vector{name_of(to)} : std::vector{name_of(from), name_of(to)};
    }

    std::string why_over() const override {
        if (!state().outcome()) return AbstractBoard::why_over();
        return state().has_line(opponent(turn())) ? "three in a line" : "no move left";
    }

    View view() const override {
        Zone grid{.name = "Board",
                  .layout = Layout::grid,
                  .columns = 3,
                  .column_labels = {"a", "b", "c"},
                  .row_labels = {"1", "2", "3"},
                  .tiling = Tiling::points};
        for (unsigned point = 0; point < 9; ++point) {
            Cell& cell = grid.cells.emplace_back();
            cell.click = Click::select(name_of(point));
            cell.marked = last_move() && (last_move()->from == point || last_move()->to == point);
            for (unsigned next = 0; next < point; ++next)
                if (contains(neighbours[point], next)) grid.lines.push_back({point, next});
            if (const auto seat = owner(point))
                cell.piece = Piece(seat == Seat(0) ? "X" : "O", {.shape = Shape::disc}, seat);
        }
        return {{grid}};
    }

protected:
    Morris read_position(std::string_view text, Random& /*random*/) const override {
        const std::string plain = normalized(text);
        std::string shape = plain;
        for (char& c : shape) c = c == 'x' || c == 'o' ? '.' : c;
        if (shape != ".../.../...." || plain.back() == '.')
            throw BadInput("write three rows and the side to move, as in 'x.o/.x./... o', not " +
                           quote(text));

        Morris game{.mover = Seat(plain.back() == 'x' ? 0 : 1)};
        for (unsigned point = 0; point < 9; ++point)
            if (const char c = plain[point + point / 3]; c != '.') game.men[c == 'x' ? 0 : 1] |= 1U << point;
        const int x_left = game.in_hand(Seat(0));
        const int o_left = game.in_hand(Seat(1));
        const bool sliding = x_left == 0 && o_left == 0;
        if (x_left < 0 || (!sliding && o_left - x_left != game.mover.number() - 1))
            throw BadInput(
                "the men do not fit the side to move; x starts, and each seat places three in turn");
        if (game.has_line(game.mover))
            throw BadInput("the side to move has won already; give the turn to the other");
        return game;
    }

private:
    static char mark(std::optional<Seat> seat) { return seat ? "xo"[seat->index()] : '.'; }

    std::optional<Seat> owner(unsigned point) const {
        for (const Seat seat : {Seat(0), Seat(1)})
            if (contains(state().men[seat.index()], point)) return seat;
        return std::nullopt;
    }
};

}  // namespace three_mens_morris
