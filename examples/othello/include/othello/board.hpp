#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include <othello/hints.hpp>

#include <gameframe/core/abstract_board.hpp>

namespace othello {

/// How Othello is written and shown. A position is 64 of `X`, `O` and `-`, from a1 by rows, then a space and
/// the side to move. X is black. As in OBF files, `*` is X too, `.` is `-`, and `;` or `%` starts a comment.
class OthelloBoard : public AbstractBoard<Othello> {
public:
    using AbstractBoard::AbstractBoard;

    std::string description() const override {
        return "Place a disc so that it encloses a line of the other colour, which turns over. With no "
               "such move, you pass. Black (X) starts.\n"
               "When neither side can move, the most discs win. Any empty squares count for the winner.\n"
               "Click a square with a +, or type it, as in d3, or 'pass'.";
    }

    std::string describe(const IMove& move) const override {
        return move.as<Move>() == Move{Move::pass} ? "has nowhere to place a disc" : "";
    }

    std::string why_over() const override {
        if (!over()) return "";
        const int own = count(state().own);
        const int other = count(state().other);
        const int empty = 64 - own - other;
        std::string discs =
            std::to_string(std::max(own, other)) + " discs to " + std::to_string(std::min(own, other));
        if (empty == 0 || own == other) return discs;
        return discs + ", and the winner gets the " +
               (empty == 1 ? "empty square" : std::to_string(empty) + " empty squares");
    }

    std::string position() const override {
        std::string text;
        for (int square = 0; square < 64; ++square) text += owner(square) ? mark(*owner(square)) : '-';
        return text + ' ' + mark(turn());
    }

    View view() const override {
        Zone grid{.name = "Board", .layout = Layout::grid, .columns = 8, .surface = Color::green};
        for (int line = 0; line < 8; ++line) {
            grid.column_labels.push_back({static_cast<char>('a' + line)});
            grid.row_labels.push_back(std::to_string(line + 1));
        }
        for (int square = 0; square < 64; ++square)
            grid.cells.push_back({piece_on(square), Click::play(name_of(square))});
        View view{{grid},
                  "Black (X) " + std::to_string(count(state().discs(black))) + ", white (O) " +
                      std::to_string(count(state().discs(opponent(black))))};
        view.seat_names = {"Black", "White"};
        if (state().legal == 0 && !over()) view.buttons.push_back({"Pass", Click::play("pass")});
        return view;
    }

protected:
    /// Reads any square, so that `why_illegal` can say what is wrong with it.
    Move read_move(std::string_view text) const override {
        const std::string plain = normalized(text);
        for (int square = 0; square < 64; ++square)
            if (plain == name_of(square)) return {square};
        return plain == "pass" ? Move{Move::pass} : AbstractBoard::read_move(text);
    }

    Othello read_position(std::string_view text, Random& /*random*/) const override {
        std::string plain = normalized(text.substr(0, text.find_first_of(";%")));
        std::ranges::replace(plain, '*', 'x');
        std::ranges::replace(plain, '.', '-');
        if (const auto stray = plain.find_first_not_of("xo-"); stray != std::string::npos)
            throw BadInput("a position is written in X, O and -, but this goes on with " +
                           quote(plain.substr(stray)));
        if (plain.size() != 65 || plain.back() == '-')
            throw BadInput("a position is 64 squares and then X or O, the side to move, but this has " +
                           std::to_string(plain.size()) + " marks in all and ends in " +
                           quote(plain.substr(plain.empty() ? 0 : plain.size() - 1)));
        Squares own = 0;
        Squares other = 0;
        for (int square = 0; square < 64; ++square) {
            const char disc = plain[static_cast<std::size_t>(square)];
            if (disc != '-') (disc == plain.back() ? own : other) |= only(square);
        }
        if ((~Rules().empty() & ~(own | other)) != 0)
            throw BadInput("d4, e4, d5 and e5 are never empty; put a disc on each");
        return {{own, other, plain.back() == 'x' ? black : opponent(black)}};
    }

private:
    static char mark(Seat seat) { return seat == black ? 'X' : 'O'; }

    std::optional<Seat> owner(int square) const {
        if (contains(state().empty(), square)) return std::nullopt;
        return contains(state().own, square) ? turn() : opponent(turn());
    }

    /// A disc, or a faint mark where the mover may play.
    std::optional<Piece> piece_on(int square) const {
        if (const auto seat = owner(square)) {
            const Color color = *seat == black ? Color::black : Color::white;
            return Piece({mark(*seat)}, {Shape::disc, color, false, last_move() == Move{square}}, seat);
        }
        if (!contains(state().legal, square)) return std::nullopt;
        return Piece("+", {.dimmed = true});
    }
};

}  // namespace othello
