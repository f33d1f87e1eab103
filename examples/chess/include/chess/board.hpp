#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <chess/hints.hpp>
#include <chess/notation.hpp>

#include <gameframe/core/abstract_board.hpp>

namespace chess {

/// How chess is written and shown. A position is in FEN.
class ChessBoard : public AbstractBoard<Chess> {
public:
    using AbstractBoard::AbstractBoard;

    std::string description() const override {
        return "Checkmate the other king. White starts. A third repetition draws, and so do fifty moves "
               "with no capture or pawn move.\n"
               "Click a piece, and then its new square; to castle, move the king. Or type a move, as in "
               "Nf3, exd5, O-O, e8=Q or g1f3. Where pieces are letters, White has the capitals.";
    }

    std::string position() const override { return fen_of(state()); }
    std::string notation_of(const IMove& move) const override { return san_of(state(), move.as<Move>()); }

    std::vector<std::string> places_of(const IMove& move) const override {
        return {name_of(move.as<Move>().from), name_of(move.as<Move>().to)};
    }

    std::string why_over() const override {
        if (!state().outcome()) return AbstractBoard::why_over();
        if (!state().can_move()) return state().checkers != 0 ? "checkmate" : "stalemate";
        return state().men.can_mate() ? "fifty-move rule" : "insufficient material";
    }

    View view() const override {
        Zone grid{.name = "Board",
                  .layout = Layout::grid,
                  .columns = 8,
                  .tiling = Tiling::chequered,
                  .turns = true};
        for (int line = 0; line < 8; ++line) {
            grid.column_labels.push_back({static_cast<char>('a' + line)});
            grid.row_labels.push_back(std::to_string(8 - line));
            for (int file = 0; file < 8; ++file) grid.cells.push_back(cell_at(square_at(file, 7 - line)));
        }
        return {.zones = {grid},
                .caption = state().checkers != 0 && !over() ? "Check" : "",
                .seat_names = {"White", "Black"}};
    }

protected:
    Move read_move(std::string_view text) const override {
        const MoveList<Move> meant = moves_written(state(), text);
        if (meant.empty()) refuse(text);
        if (meant.size() > 1) refuse_ambiguous(text, Moves(meant.begin(), meant.end()));
        return meant.front();
    }

    Chess read_position(std::string_view text, Random& /*random*/) const override { return {read_fen(text)}; }

private:
    Cell cell_at(Square square) const {
        const std::optional<Move> last = last_move();
        return {.piece = piece_on(square),
                .click = Click::select(name_of(square)),
                .marked = last && (last->from == square || last->to == square)};
    }

    std::optional<Piece> piece_on(Square square) const {
        const Men& men = state().men;
        if (!contains(men.occupied(), square)) return std::nullopt;
        const Seat seat = contains(men.of(white), square) ? white : black;
        return Piece({men.letter_on(square)}, {Shape::figure, seat == white ? Color::white : Color::black},
                     seat);
    }
};

}  // namespace chess
