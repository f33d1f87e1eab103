#include <gameframe/game.hpp>
#include <tictactoe/board.hpp>
#include <tictactoe/features.hpp>

namespace gameframe::tictactoe {
namespace {

Game make_game(const Options& options, Random& /*random*/) {
    const Grid grid(options.integer("rows"), options.integer("cols"), options.integer("line"));
    if (SmallPosition::fits(grid)) return TicTacToeBoard<SmallPosition>(grid);
    return TicTacToeBoard<LargePosition>(grid);
}

void imply_size(std::string_view position, Options& options) {
    const std::vector<std::string> rows = parse_rows(position);
    options.imply("rows", std::ssize(rows));
    options.imply("cols", std::ssize(rows.front()));
}

}  // namespace
}  // namespace gameframe::tictactoe

GAMEFRAME_MODULE(registry) {
    using namespace gameframe;
    using namespace gameframe::tictactoe;

    constexpr Option::Range side{1, Grid::longest_side};
    registry.add_game({.name = "tictactoe",
                       .summary = "Three in a row, or any m,n,k game up to 19 x 19",
                       .options = {Option::integer("rows", 3, side, "rows of the grid"),
                                   Option::integer("cols", 3, side, "columns of the grid"),
                                   Option::integer("line", 3, side, "marks in a row that win")},
                       .make = make_game,
                       .imply_options = imply_size,
                       .title = "Tic-tac-toe",
                       .featured = true});
    registry.add_evaluator<SmallPosition, LargePosition>(
        "tictactoe", "lines", "Counts the lines that are still open", LineFeatures{});
    registry.add_alias("tictactoe.Board", "tictactoe");
    registry.add_alias("tictactoe.Evaluator", "lines");
}
