#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <gameframe/core/abstract_board.hpp>
#include <tictactoe/notation.hpp>
#include <tictactoe/rules.hpp>

namespace gameframe::tictactoe {

/// An m,n,k game, on a SmallPosition or a LargePosition.
template <class State = SmallPosition>
class TicTacToeBoard final : public AbstractBoard<State> {
public:
    explicit TicTacToeBoard(const Grid& size = {}) : AbstractBoard<State>(State(size)) {}

    std::unique_ptr<IBoard> clone() const override { return std::make_unique<TicTacToeBoard>(*this); }

    std::string description() const override {
        return "Get " + std::to_string(grid().line()) +
               " in a row: across, down or diagonally. X moves first.\n"
               "Click an empty square, or type its column letter and row number: a1 is the top left.";
    }

    std::string position() const override {
        std::string text;
        for (int row = 0; row < grid().rows(); ++row) {
            if (row > 0) text += '/';
            for (int col = 0; col < grid().cols(); ++col) {
                const auto seat = owner({row, col});
                text += seat ? "xo"[seat->index()] : '.';
            }
        }
        return text;
    }

    View view() const override {
        Zone zone{.layout = Layout::grid, .columns = grid().cols()};
        for (int col = 0; col < grid().cols(); ++col)
            zone.column_labels.emplace_back(1, static_cast<char>('a' + col));
        for (int row = 0; row < grid().rows(); ++row) {
            zone.row_labels.push_back(std::to_string(row + 1));
            for (int col = 0; col < grid().cols(); ++col) zone.cells.push_back(cell_at({row, col}));
        }
        return {{zone}};
    }

protected:
    Mark read_move(std::string_view text) const override {
        return this->state().move_at(parse_square(text, grid()));
    }

    State read_position(std::string_view text, Random& /*random*/) const override {
        const std::vector<std::string> rows = parse_rows(text);
        if (std::ssize(rows) != grid().rows() || std::ssize(rows.front()) != grid().cols())
            throw BadInput("the position does not have this game's " + grid().size_text() + " squares");
        typename State::Set crosses;
        typename State::Set noughts;
        Square square;
        for (const std::string& row : rows) {
            for (const char mark : row) {
                if (mark != '.') (mark == 'x' ? crosses : noughts).toggle(grid().cell(square));
                ++square.col;
            }
            square = {square.row + 1, 0};
        }
        const int lead = crosses.size() - noughts.size();
        if (lead != 0 && lead != 1)
            throw BadInput("X moves first, so it must have as many marks as O or one more, not " +
                           std::to_string(crosses.size()) + " to " + std::to_string(noughts.size()));
        const State game(grid(), crosses, noughts);
        if (game.has_line(game.marks(game.turn())) || !one_move_made_every_line(game))
            throw BadInput("the position is impossible: a move was made after a line had ended the game");
        return game;
    }

private:
    const Grid& grid() const { return this->state().grid(); }

    std::optional<Seat> owner(Square square) const {
        for (const Seat seat : {Seat(0), Seat(1)})
            if (grid().contains(square) && this->state().marks(seat).has(grid().cell(square))) return seat;
        return std::nullopt;
    }

    static bool one_move_made_every_line(const State& game) {
        const auto& marks = game.marks(opponent(game.turn()));
        bool found = !game.has_line(marks);
        marks.for_each([&](unsigned cell) {
            auto before = marks;
            before.toggle(cell);
            found = found || !game.has_line(before);
        });
        return found;
    }

    bool is_in_a_line(Square square) const {
        for (const Square step : {Square{0, 1}, Square{1, 0}, Square{1, 1}, Square{1, -1}}) {
            int length = 1;
            for (const int way : {-1, 1})
                for (int n = way;
                     owner({square.row + n * step.row, square.col + n * step.col}) == owner(square); n += way)
                    ++length;
            if (length >= grid().line()) return true;
        }
        return false;
    }

    /// The winning line is marked, or else the last move.
    Cell cell_at(Square square) const {
        const auto seat = owner(square);
        if (!seat) return {std::nullopt, Click::play(square.text())};
        const bool marked =
            this->winner() ? is_in_a_line(square) : this->last_move() == this->state().move_at(square);
        const bool cross = *seat == Seat(0);
        return {
            Piece(cross ? "X" : "O", {.shape = cross ? Shape::cross : Shape::ring, .marked = marked}, seat)};
    }
};

}  // namespace gameframe::tictactoe
