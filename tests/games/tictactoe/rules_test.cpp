#include <doctest/doctest.h>

#include <gameframe/search/perft.hpp>
#include <tictactoe/board.hpp>
#include <tictactoe/features.hpp>

using namespace gameframe;
using namespace gameframe::tictactoe;

namespace {

/// For each number of free squares, how many lines hold only those and `mark`: counted square by square.
std::array<int, 20> count_lines(const std::vector<std::string>& rows, const Grid& grid, char mark) {
    std::array<int, 20> counts{};
    for (int start = 0; start < grid.rows() * grid.cols(); ++start) {
        for (const Square step : {Square{0, 1}, Square{1, 0}, Square{1, 1}, Square{1, -1}}) {
            std::string line;
            for (Square at{start / grid.cols(), start % grid.cols()};
                 grid.contains(at) && std::ssize(line) < grid.line();
                 at = {at.row + step.row, at.col + step.col})
                line += rows[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.col)];
            const auto free = std::ranges::count(line, '.');
            if (free + std::ranges::count(line, mark) == grid.line())
                ++counts.at(static_cast<std::size_t>(free));
        }
    }
    return counts;
}

template <class State>
void play_and_count(const Grid& grid, Random& random) {
    TicTacToeBoard<State> board(grid);
    while (!board.over()) {
        const Seat mover = board.turn();
        board.push_move(board.random_move(random));
        const auto counts = count_lines(parse_rows(board.position()), grid, "xo"[mover.index()]);
        REQUIRE((board.winner() == mover) == (counts[0] > 0));
        const auto features = LineFeatures::measure(board.state(), board.turn());
        for (std::size_t free = 1; free <= 4; ++free) REQUIRE(features.at(3 + free) == counts.at(free));
    }
}

}  // namespace

TEST_CASE("TicTacToe has the known numbers of move sequences") {
    using Counts = std::vector<std::uint64_t>;
    CHECK(perft(SmallPosition(), Depth(9)) == Counts{9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872});
    CHECK(perft(LargePosition(Grid(4, 4, 3)), Depth(6)) == Counts{16, 240, 3360, 43680, 524160, 5518656});
    CHECK(perft(SmallPosition(Grid(5, 5, 4)), Depth(4)) == Counts{25, 600, 13800, 303600});
}

TEST_CASE("on grids of any shape, wins and open lines agree with counting square by square") {
    Random random(Seed(1));
    for (const Grid& grid :
         {Grid(1, 1, 1), Grid(1, 19, 3), Grid(19, 1, 2), Grid(7, 8, 4), Grid(5, 12, 5), Grid(2, 19, 4)})
        for (int game = 0; game < 5; ++game) play_and_count<SmallPosition>(grid, random);
    for (const Grid& grid : {Grid(8, 8, 4), Grid(19, 19, 5), Grid(13, 6, 7)})
        play_and_count<LargePosition>(grid, random);
}

TEST_CASE("squares are read in each spelling") {
    const Grid grid(12, 12, 5);
    for (const char* text : {"c11", " C 11 ", "11c", "10,2", "10 , 2"})
        CHECK(parse_square(text, grid).text() == "c11");
    for (const char* text :
         {"", "c", "m1", "a0", "a13", "12,0", "-1,0", "1,1,1", "11", "a1 1", "a99999999999"})
        CHECK_THROWS_AS_MESSAGE(parse_square(text, grid), IllegalMove, text);
}

TEST_CASE("impossible positions and sizes are refused") {
    TicTacToeBoard board;
    Random random(Seed(1));
    board.set_position("X.O / .X. / ...", random);
    for (const char* text :
         {"xx./.../...", "o../.../...", "xxx/ooo/...", "xxx/oo./o..", "x../...", "x../../...", "x-o/.../..."})
        CHECK_THROWS_AS_MESSAGE(board.set_position(text, random), BadInput, text);
    CHECK(board.position() == "x.o/.x./...");
    CHECK(board.turn() == Seat(1));
    board.set_position("xxx/xoo/xoo", random);
    CHECK(board.winner() == Seat(0));
    CHECK_THROWS_AS(TicTacToeBoard(Grid(4, 4, 3)).set_position("xxx./oo.o/xxx./oo..", random), BadInput);
    CHECK_THROWS_AS(Grid(3, 3, 4), BadInput);
    CHECK_THROWS_AS(Grid(20, 3, 3), BadInput);
}
