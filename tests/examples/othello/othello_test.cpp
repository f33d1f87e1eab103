#include <cstdint>
#include <string>
#include <vector>

#include <doctest/doctest.h>
#include <othello/board.hpp>
#include <othello/evaluator.hpp>

#include <gameframe/search/perft.hpp>
#include <gameframe/search/solver/solver.hpp>

namespace othello {
namespace {

using doctest::Contains;

auto board_after(std::string_view moves) {
    auto board = make_board<OthelloBoard>();
    for (const std::string_view move : words(moves)) board.play(move);
    return board;
}

auto board_at(const std::string& position) {
    auto board = make_board<OthelloBoard>();
    Random random{Seed(1)};
    board.set_position(position, random);
    return board;
}

/// Calls `visit` with each unfinished position of some random games.
template <class Visit>
void for_random_positions(int games, const Visit& visit) {
    Random random{Seed(1)};
    for (int game = 0; game < games; ++game)
        for (Othello state; !state.outcome(); state.random_move(random).apply(state)) visit(state);
}

/// The discs that a move turns over, found square by square.
Squares plainly_turned(const Rules& game, int square) {
    Squares turned = 0;
    for (int direction = 0; direction < 9; ++direction) {
        const int across = direction % 3 - 1, down = direction / 3 - 1;
        Squares run = 0;
        for (int x = square % 8 + across, y = square / 8 + down; x >= 0 && x < 8 && y >= 0 && y < 8;
             x += across, y += down) {
            if (contains(game.own, 8 * y + x)) turned |= run;
            if (!contains(game.other, 8 * y + x)) break;
            run |= only(8 * y + x);
        }
    }
    return turned;
}

TEST_CASE("Othello has the known numbers of move sequences") {
    CHECK(perft(Othello(), Depth(7)) == std::vector<std::uint64_t>{4, 12, 56, 244, 1396, 8200, 55092});
}

TEST_CASE("moves turn over the discs that a square-by-square search finds") {
    for_random_positions(10, [](const Othello& game) {
        for (int square = 0; square < 64; ++square) {
            if (!contains(game.empty(), square)) continue;
            const Squares turned = plainly_turned(game, square);
            REQUIRE(contains(game.legal, square) == (turned != 0));
            if (turned != 0) REQUIRE(after(game, Rules::Move{square}).own == (game.other ^ turned));
        }
    });
}

TEST_CASE("empty squares count for the winner, and for neither in a draw") {
    const auto wipe_out = board_after("e6 f4 e3 f6 g5 d6 e7 f5 c5");
    CHECK(wipe_out.winner() == black);
    CHECK(wipe_out.outcome().value().margin(black) == 64);
    CHECK(wipe_out.why_over() == "13 discs to 0, and the winner gets the 51 empty squares");

    const std::string centre = std::string(27, '-') + "OO------OO" + std::string(26, '-');
    CHECK(board_at(centre + "X X").outcome().value().margin(black) == -62);
    CHECK(board_at(std::string(32, 'X') + std::string(32, 'O') + " O").outcome().value().value(black) ==
          Value::draw);
}

TEST_CASE("a pass is the only move when there is no other, and is refused otherwise") {
    auto board = board_at("OX" + std::string(25, '-') + "XX------XX" + std::string(27, '-') + " X");
    CHECK(move_texts(board.moves()) == std::vector<std::string>{"pass"});
    CHECK(board.view().buttons.size() == 1);
    CHECK_THROWS_WITH(board.play("c1"), Contains("so pass"));
    board.play("PASS");
    CHECK_THROWS_WITH(board.play("pass"), "you may pass only without a move; try c1");
}

TEST_CASE("an illegal move is told why") {
    auto board = board_after("");
    CHECK_THROWS_WITH(board.play("d4"), "d4 is taken; try d3, c4, f5 or e6");
    CHECK_THROWS_WITH(board.play(" A 1"), Contains("a1 would turn no disc over"));
    CHECK_THROWS_WITH(board.play("i9"), Contains("try d3"));
}

TEST_CASE("positions are read back, and bad ones refused") {
    const std::string start = std::string(27, '-') + "OX------XO" + std::string(27, '-');
    CHECK(board_after("").position() == start + " X");
    const auto played = board_after("f5 d6 c3");
    CHECK(board_at(lower_case(played.position()) + "\r\n").state().key() == played.state().key());
    CHECK_THROWS_WITH(board_at(start), Contains("64 marks"));
    CHECK_THROWS_WITH(board_at(start + " B"), Contains("'b'"));
    CHECK_THROWS_WITH(board_at(std::string(64, '-') + " X"), Contains("never empty"));
    CHECK_THROWS_AS(board_at(""), BadInput);
}

TEST_CASE("a stable disc never turns over") {
    Squares stable_black = 0;
    int most = 0;
    for_random_positions(100, [&](const Othello& game) {
        if (count(game.empty()) == 60) stable_black = 0;
        REQUIRE((stable_black & ~game.discs(black)) == 0);
        stable_black |= stable(game.discs(black), game.empty());
        most = std::max(most, count(stable_black));
    });
    CHECK(most > 30);
}

int plain_margin(const Rules& game, Seat seat) {
    if (const auto outcome = game.outcome()) return outcome->margin(seat);
    MoveList<Rules::Move> moves;
    game.moves(moves);
    int best = -Rules::max_margin;
    for (const Rules::Move& move : moves) best = std::max(best, plain_margin(after(game, move), game.mover));
    return seat == game.mover ? best : -best;
}

TEST_CASE("with the hints, the solver finds the margins that a plain search of the rules does") {
    auto board = make_board<OthelloBoard>();
    const auto solver = make_solver<Othello>(board, megabytes(4));
    for_random_positions(15, [&](const Othello& game) {
        if (count(game.empty()) > 7) return;
        board.set_state(game);
        CHECK(solver->solve(board, {.exact = true}).verdict.value().margin == plain_margin(game, game.mover));
    });
}

TEST_CASE("the evaluator is even-handed, and one move's look ahead by it beats random play") {
    const LinearEvaluator<Othello, Positional> evaluator;
    for_random_positions(2, [&](const Othello& game) {
        REQUIRE(evaluator.score(game, black) == -evaluator.score(game, opponent(black)));
    });
    Random random{Seed(2)};
    int wins = 0;
    for (int round = 0; round < 20; ++round) {
        const Seat seat(round % 2);
        Othello game;
        while (!game.outcome()) {
            Rules::Move best = game.random_move(random);
            MoveList<Rules::Move> moves;
            if (game.turn() == seat) game.moves(moves);
            for (const Rules::Move& move : moves)
                if (evaluator.score(after(game, move), seat) > evaluator.score(after(game, best), seat))
                    best = move;
            best.apply(game);
        }
        wins += game.outcome().value().won(seat) ? 1 : 0;
    }
    CHECK(wins >= 18);
}

}  // namespace
}  // namespace othello
