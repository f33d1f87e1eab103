#include <optional>

#include <gameframe/core/text.hpp>
#include <tictactoe/notation.hpp>

namespace gameframe::tictactoe {
namespace {

bool is_column_letter(char c) { return c >= 'a' && c <= 'z'; }

std::optional<Square> read_square(std::string_view text) {
    if (const auto numbers = split(text, ','); numbers.size() == 2) {
        const auto row = to_number(trimmed(numbers[0]));
        const auto col = to_number(trimmed(numbers[1]));
        return row && col ? std::optional(Square{*row, *col}) : std::nullopt;
    }
    std::string name = lower_case(trimmed(text));
    if (name.empty()) return std::nullopt;
    if (is_column_letter(name.back())) name = name.back() + name.substr(0, name.size() - 1);  // "2b"
    const auto number = to_number<short>(trimmed(std::string_view(name).substr(1)));
    if (!number || !is_column_letter(name.front())) return std::nullopt;
    return Square{*number - 1, name.front() - 'a'};
}

}  // namespace

Square parse_square(std::string_view text, const Grid& grid) {
    const std::optional<Square> square = read_square(text);
    if (square && grid.contains(*square)) return *square;
    const Square last{grid.rows() - 1, grid.cols() - 1};
    throw IllegalMove(quote(trimmed(text)) + (square ? " is off the board" : " is not a square") +
                      "; write a1 to " + last.text() + ", or row,col from 0,0 to " +
                      std::to_string(last.row) + ',' + std::to_string(last.col));
}

std::vector<std::string> parse_rows(std::string_view text) {
    const std::string plain = normalized(text);
    std::vector<std::string> rows;
    for (const std::string_view row : split(plain, '/')) {
        if (row.empty() || row.find_first_not_of("xo.") != std::string_view::npos)
            throw BadInput("cannot read the row " + quote(row) +
                           "; write rows of x, o and . from the top, as in x.o/.x./...");
        if (!rows.empty() && row.size() != rows.front().size())
            throw BadInput("the row " + quote(row) +
                           " is not as long as the first; give each row every square");
        rows.emplace_back(row);
    }
    return rows;
}

}  // namespace gameframe::tictactoe
