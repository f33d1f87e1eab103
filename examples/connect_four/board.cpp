#include <connect_four/board.hpp>

#include <gameframe/core/move_reader.hpp>

namespace connect_four {
namespace {

std::optional<Seat> owner_of(const ConnectFour& game, Cells cell) {
    if ((game.filled() & cell) == 0) return std::nullopt;
    return (game.mine & cell) != 0 ? game.mover : opponent(game.mover);
}

char letter_of(Seat seat) { return seat == Seat(0) ? 'x' : 'o'; }

/// The usual form, read without a board since files hold positions by the thousand.
ConnectFour after_digits(std::string_view moves) {
    ConnectFour game;
    for (const char digit : moves) {
        const ConnectFour::Move move{digit - '1'};
        const auto fault = game.outcome() ? "the game is already over" : game.why_illegal(move);
        if (fault)
            throw BadInput("move " + std::to_string(count(game.filled()) + 1) + " of " + quote(moves) +
                           " cannot be played: " + *fault);
        move.apply(game);
    }
    return game;
}

ConnectFour from_rows(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '/');
    const auto is_row = [](std::string_view line) {
        return line.size() == columns && line.find_first_not_of("xo.") == std::string_view::npos;
    };
    if (lines.size() != rows || !std::ranges::all_of(lines, is_row))
        throw BadInput(quote(text) + " is no position; give its moves, as in 4453, or six rows of seven " +
                       "'x', 'o' or '.' from the top, with '/' between them");

    Cells first = 0;
    Cells second = 0;
    for (int row = rows; const std::string_view line : lines) {
        --row;
        for (int column = 0; const char letter : line) {
            if (letter != '.') (letter == 'x' ? first : second) |= cell_at(column, row);
            ++column;
        }
    }

    const int lead = count(first) - count(second);
    if (lead != 0 && lead != 1) throw BadInput("x starts, so it must have as many discs as o, or one more");
    const ConnectFour game =
        lead == 0 ? ConnectFour{first, second, Seat(0)} : ConnectFour{second, first, Seat(1)};
    if ((game.filled() & (game.filled() + bottom_row)) != 0)
        throw BadInput("a disc has an empty cell below it; give the rows from the top down");

    const auto could_be_last = [&game](int column) {
        const Cells top = (game.filled() + bottom_row) >> up & game.theirs & column_cells(column);
        return top != 0 && !has_four(game.theirs ^ top) && !has_four(game.mine);
    };
    if (game.filled() != 0 && std::ranges::none_of(std::array{0, 1, 2, 3, 4, 5, 6}, could_be_last))
        throw BadInput(
            "no move can have led here: the seat that moved last needs a disc on top of a column, "
            "and play stops at the first four in a row");
    return game;
}

}  // namespace

std::string ConnectFourBoard::description() const {
    return "Take turns to drop a disc into a column. Four in a row wins: across, upright or "
           "diagonal.\n"
           "Click a column, or type its number, 1 to 7.";
}

std::string ConnectFourBoard::describe(const IMove& move) const {
    return "drops a disc in column " + move.text();
}

View ConnectFourBoard::view() const {
    const ConnectFour& game = state();
    Cells marked = in_fours(game.theirs);
    if (const auto last = last_move(); last && marked == 0)
        marked = std::bit_floor(game.filled() & column_cells(last->column));

    Zone grid{.layout = Layout::grid, .columns = columns, .surface = Color::blue};
    for (int column = 0; column < columns; ++column) grid.column_labels.push_back(Move{column}.text());
    for (int row = rows - 1; row >= 0; --row) {
        for (int column = 0; column < columns; ++column) {
            Cell& cell = grid.cells.emplace_back(Cell{.click = Click::play(Move{column}.text())});
            if (const auto owner = owner_of(game, cell_at(column, row))) {
                const Look look{.shape = Shape::disc,
                                .color = *owner == Seat(0) ? Color::red : Color::yellow,
                                .marked = (marked & cell_at(column, row)) != 0};
                cell.piece = Piece({letter_of(*owner)}, look, owner);
            }
        }
    }
    return {.zones = {grid}, .seat_names = {"Red", "Yellow"}};
}

std::string ConnectFourBoard::position() const {
    std::string text;
    for (int row = rows - 1; row >= 0; --row) {
        for (int column = 0; column < columns; ++column) {
            const auto owner = owner_of(state(), cell_at(column, row));
            text += owner ? letter_of(*owner) : '.';
        }
        if (row > 0) text += '/';
    }
    return text;
}

FastConnectFour ConnectFourBoard::read_position(std::string_view text, Random& /*random*/) const {
    const std::string plain = normalized(text);
    if (plain == "-") return {};
    const bool only_digits = std::ranges::all_of(plain, [](char c) { return c >= '0' && c <= '9'; });
    // Published lists put a score after the moves, which must not pass for one more.
    if (const auto parts = words(text); only_digits && parts.size() == 2 && parts[0].size() > parts[1].size())
        throw BadInput("is the " + quote(parts[1]) + " after the moves a score? Then leave it out; " +
                       "if it is a move, remove the space");
    if (only_digits) return {after_digits(plain)};
    if (plain.find_first_of("xo/") != std::string::npos) return {from_rows(plain)};
    auto board = gameframe::make_board<ConnectFourBoard>();
    gameframe::play_moves(board, text);
    return board.state();
}

}  // namespace connect_four
