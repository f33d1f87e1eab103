#include <connect_four/board.hpp>
#include <doctest/doctest.h>

#include <gameframe/search/perft.hpp>
#include <gameframe/search/solver/solver.hpp>

namespace connect_four {
namespace {

using doctest::Contains;

auto board_at(std::string_view position) {
    auto board = make_board<ConnectFourBoard>();
    Random random{Seed(1)};
    board.set_position(position, random);
    return board;
}

/// A position with `discs` discs, from random moves that do not end the game.
FastConnectFour random_position(int discs, Random& random) {
    FastConnectFour game;
    for (int tries = 0; count(game.filled()) < discs; ++tries) {
        if (tries % 100 == 0) game = {};
        const FastConnectFour next = after(game, game.random_move(random));
        const Cells empty = all_cells ^ next.filled();
        const bool quiet = (side_of(next.mine, empty).threats & landing_cells(next.filled())) == 0;
        if (quiet && !next.outcome()) game = next;
    }
    return game;
}

TEST_CASE("the counts of move sequences are the known ones") {
    CHECK(perft(ConnectFour(), Depth(7)) ==
          std::vector<std::uint64_t>{7, 49, 343, 2401, 16807, 117649, 823536});
}

TEST_CASE("four in a row wins in each direction, and a full board is a draw") {
    CHECK(board_at("1122334").winner() == Seat(0));
    CHECK(board_at("12121232").winner() == Seat(1));
    CHECK(board_at("12233434474").winner() == Seat(0));
    CHECK(board_at("76655454414").winner() == Seat(0));
    const Outcome full = board_at("xxooxxo/ooxxoox/xxooxxo/ooxxoox/xxooxxo/ooxxoox").outcome().value();
    for (const Seat seat : {Seat(0), Seat(1)}) CHECK(full.value(seat) == Value::draw);
    CHECK_FALSE(board_at("2111131417").over());
}

TEST_CASE("a position is read as moves or as rows") {
    const std::string rows_text = "......./......./......./......./...o.../..oxx..";
    CHECK(board_at("4453").position() == rows_text);
    CHECK(board_at(" 4 4 5 3 ").position() == rows_text);
    CHECK(board_at("......./......./......./......./...O.../..OXX..").position() == rows_text);
    CHECK(board_at("-").state().filled() == 0);

    const std::string top = "......./......./......./......./";
    CHECK_THROWS_WITH_AS(board_at("4453 2"), Contains("a score"), BadInput);
    CHECK_THROWS_WITH_AS(board_at("448"), Contains("1 to 7"), BadInput);
    CHECK_THROWS_WITH_AS(board_at("4444444"), Contains("column 4 is full"), BadInput);
    CHECK_THROWS_WITH_AS(board_at("11223344"), Contains("already over"), BadInput);
    CHECK_THROWS_WITH_AS(board_at("44x"), Contains("six rows"), BadInput);
    CHECK_THROWS_WITH_AS(board_at(top + "......./xx....."), Contains("as many"), BadInput);
    CHECK_THROWS_WITH_AS(board_at(top + "x....../......."), Contains("below"), BadInput);
    CHECK_THROWS_WITH_AS(board_at(top + "ooo..../xxxx..o"), Contains("no move"), BadInput);
}

TEST_CASE("a click anywhere in a column drops there, and the last disc or the winning line is marked") {
    const auto marked = [](const IBoard& board) {
        return std::ranges::count_if(board.view().zones.at(0).cells, [](const Cell& cell) {
            return cell.piece && cell.piece->look().marked;
        });
    };
    auto board = board_at("11223");
    CHECK(board.view().zones.at(0).cells.at(10).click->text == "4");
    board.play("3");
    CHECK(marked(board) == 1);
    board.play("4");
    CHECK(marked(board) == 4);
}

TEST_CASE("with its hints the solver gives the answers that it gives from the rules alone") {
    const auto hinted = make_solver<FastConnectFour>(board_at("-"), megabytes(1));
    const auto plain = make_solver<ConnectFour>(board_at("-"), megabytes(16));
    Random random(Seed(4));
    for (int sample = 0; sample < 150; ++sample) {
        const FastConnectFour game = random_position(25 + sample % 16, random);
        const auto board = make_board<ConnectFourBoard>(game);
        CAPTURE(board.position());
        const Question question{.exact = true, .all_moves = true};
        const Solution fast = hinted->solve(board, question);
        const Solution slow = plain->solve(make_board<AbstractBoard<ConnectFour>>(game), question);
        CHECK(fast.verdict == slow.verdict);
        for (std::size_t move = 0; move < slow.moves.size(); ++move)
            CHECK(fast.moves.at(move).verdict == slow.moves[move].verdict);
    }
}

}  // namespace
}  // namespace connect_four
