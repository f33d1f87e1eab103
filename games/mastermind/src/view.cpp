// How the table looks: the secret behind its shield, a row for each guess, and the pegs to choose from.

#include <algorithm>
#include <string>

#include <mastermind/board.hpp>

namespace gameframe::mastermind {

namespace {

/// A long game shows empty rows only up to here, and then just the one being filled.
constexpr int most_empty_rows = 12;

Piece peg_piece(int color, bool marked = false) {
    static_assert(static_cast<int>(Color::red) == 1 && static_cast<int>(Color::gray) == max_colors);
    return Piece({color_digit(color)},
                 {.shape = Shape::peg, .color = static_cast<Color>(color), .marked = marked});
}

Zone peg_grid(std::string name, const DecodingBoard& board, int rows) {
    Zone zone{.name = std::move(name), .layout = Layout::grid, .columns = board.size().pegs()};
    zone.cells.resize(static_cast<std::size_t>(rows) * static_cast<std::size_t>(zone.columns));
    return zone;
}

Cell& cell_at(Zone& grid, int row, int column) {
    const int index = row * grid.columns + column;
    return grid.cells[static_cast<std::size_t>(index)];
}

int rows_shown(const DecodingBoard& board) {
    const int in_use = board.guesses_made() + (board.over() ? 0 : 1);
    return std::max(in_use, std::min(board.guess_limit(), most_empty_rows));
}

Zone secret_zone(const Mastermind& game) {
    const DecodingBoard& board = game.decoding_board();
    Zone zone = peg_grid("Secret", board, 1);
    zone.row_labels = {
        std::string(std::to_string(rows_shown(board)).size(), ' ')};  // lines it up with the guesses
    const std::optional<Code> secret = game.seen_by(game.turn()).secret();
    for (int peg = 0; peg < zone.columns; ++peg)
        cell_at(zone, 0, peg).piece =
            secret ? peg_piece((*secret)[peg]) : Piece("?", {.shape = Shape::peg, .dimmed = true});
    return zone;
}

Zone guess_zone(const DecodingBoard& board, Code draft) {
    Zone zone = peg_grid("Guesses", board, rows_shown(board));
    for (int row = 1; row <= rows_shown(board); ++row) zone.row_labels.push_back(std::to_string(row));
    int row = 0;
    for (const Clue& clue : board.clues()) {
        for (int peg = 0; peg < zone.columns; ++peg)
            cell_at(zone, row, peg).piece = peg_piece(clue.guess[peg]);
        ++row;
    }
    for (int peg = 0; peg < draft.pegs(); ++peg)
        cell_at(zone, row, peg) = {peg_piece(draft[peg], true),
                                   Click::draft(draft.text().erase(static_cast<std::size_t>(peg), 1))};
    return zone;
}

Zone feedback_zone(const DecodingBoard& board) {
    Zone zone = peg_grid("Feedback", board, rows_shown(board));
    zone.beside = true;
    const Piece black("black", {Shape::button, Color::black});
    const Piece white("white", {Shape::button, Color::white});
    int row = 0;
    for (const auto& [guess, feedback] : board.clues()) {
        for (int button = 0; button < feedback.black + feedback.white; ++button)
            cell_at(zone, row, button).piece = button < feedback.black ? black : white;
        ++row;
    }
    return zone;
}

Zone palette_zone(Size size, Code draft) {
    Zone zone{.name = "Colours"};
    for (int color = 1; color <= size.colors(); ++color) {
        zone.cells.push_back({peg_piece(color)});
        if (draft.pegs() < size.pegs()) zone.cells.back().click = Click::draft(draft.with(color).text());
    }
    return zone;
}

std::string caption_of(const Mastermind& game) {
    const DecodingBoard& board = game.decoding_board();
    const int made = board.guesses_made();
    if (board.solved()) return "Found in " + std::to_string(made) + (made == 1 ? " guess." : " guesses.");
    if (board.over()) return "Out of guesses. The secret was " + game.secret().value_or(Code()).text() + '.';
    std::string next =
        "Guess " + std::to_string(made + 1) + " of " + std::to_string(board.guess_limit()) + '.';
    if (made == 0) return next;
    return board.clues().back().guess.text() + " earned " + board.clues().back().feedback.text() + ". " +
           next;
}

}  // namespace

View MastermindBoard::draft_view(std::string_view draft) const {
    const DecodingBoard& board = state().decoding_board();
    const Size size = board.size();
    const Code pegs = Code::parse(draft);
    if (pegs.pegs() > (board.over() ? 0 : size.pegs()) || pegs.colors() >> size.colors() > 1)
        throw BadInput(quote(draft) + " is not the start of a guess");

    View view{{secret_zone(state()), guess_zone(board, pegs), feedback_zone(board)}, caption_of(state())};
    if (!board.over()) view.zones.push_back(palette_zone(size, pegs));
    if (pegs.pegs() == size.pegs())
        view.buttons.push_back({"Guess " + pegs.text(), Click::play(pegs.text())});
    if (pegs.pegs() > 0) view.buttons.push_back({"Clear", Click::draft("")});
    return view;
}

}  // namespace gameframe::mastermind
