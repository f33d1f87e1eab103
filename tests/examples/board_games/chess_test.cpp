#include <algorithm>

#include <chess/board.hpp>
#include <chess/evaluator.hpp>
#include <doctest/doctest.h>

#include <gameframe/core/move_reader.hpp>
#include <gameframe/testing/check.hpp>

#include "support/commands.hpp"

using namespace gameframe;

namespace {

auto chess_at(std::string_view fen, std::string_view moves = "") {
    auto board = make_board<chess::ChessBoard>();
    Random random(Seed(1));
    if (!fen.empty()) board.set_position(fen, random);
    play_moves(board, moves);
    return board;
}

std::vector<std::uint64_t> chess_perft(std::string_view fen, int depth) {
    return perft(chess_at(fen).state(), Depth(depth));
}

std::string forcing_in(std::string_view fen) {
    const auto board = chess_at(fen);
    MoveList<chess::Chess::Move> moves;
    board.state().forcing_moves(moves);
    return joined(notations_of(board, Moves(moves.begin(), moves.end())), " ");
}

/// The position with the colours exchanged, and the board upside down.
chess::Chess mirrored(const chess::Chess& game) {
    const auto flip = [](chess::Squares squares) {
        chess::Squares flipped = 0;
        while (squares != 0) flipped |= chess::only(chess::take_first(squares) ^ 56);
        return flipped;
    };
    chess::Chess other = game;
    for (chess::Squares& kind : other.men.kinds) kind = flip(kind);
    other.men.sides = {flip(game.men.sides[1]), flip(game.men.sides[0])};
    other.castling = flip(game.castling);
    other.mover = opponent(game.mover);
    other.begin_turn(flip(game.en_passant));
    return other;
}

constexpr std::string_view kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

}  // namespace

TEST_CASE("chess has the published perft counts") {
    using Counts = std::vector<std::uint64_t>;
    CHECK(chess_perft("", 4) == Counts{20, 400, 8902, 197281});
    CHECK(chess_perft(kiwipete, 3) == Counts{48, 2039, 97862});
    CHECK(chess_perft("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 4) == Counts{14, 191, 2812, 43238});
    CHECK(chess_perft("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3) ==
          Counts{44, 1486, 62379});
}

TEST_CASE("each ending of chess has its result and its reason") {
    const auto ending = [](std::string_view fen, std::string_view moves) {
        const auto board = chess_at(fen, moves);
        return board.over() ? to_string(board.outcome()->value(chess::white)) + ", " + board.why_over()
                            : "open";
    };
    CHECK(ending("", "1. f3 e5 2. g4 Qh4# 0-1") == "loss, checkmate");
    CHECK(ending("7k/8/8/6Q1/8/8/8/K7 w - -", "Qg6") == "draw, stalemate");
    CHECK(ending("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1") == "open");
    CHECK(ending("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8") == "draw, threefold repetition");
    CHECK(ending("7k/8/6K1/8/8/8/8/R7 w - - 98 90", "Ra2") == "open");
    CHECK(ending("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra2") == "draw, fifty-move rule");
    CHECK(ending("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra8") == "win, checkmate");
    CHECK(ending("7k/8/8/8/8/8/r7/KN6 w - -", "Kxa2") == "draw, insufficient material");
    CHECK(ending("b6k/8/8/8/8/8/8/KB6 w - -", "") == "draw, insufficient material");
    CHECK(ending("1b5k/8/8/8/8/8/8/KB6 w - -", "") == "open");
    CHECK(ending("n6k/8/8/8/8/8/8/KN6 w - -", "") == "open");
}

TEST_CASE("castling rights tell positions apart, and so does en passant only where it is legal") {
    const std::string shuffle = " Kd8 Ka1 Ke8 Kb1";
    CHECK(chess_at("4k3/8/8/8/3p4/8/4P3/1K6 w - -", "e4" + shuffle).times_position_seen() == 1);
    CHECK(chess_at("4k3/8/8/8/2p5/8/4P3/1K6 w - -", "e4" + shuffle).times_position_seen() == 2);
    CHECK(chess_at("4k2r/8/8/8/8/8/4P3/1K6 w k -", "e4" + shuffle).times_position_seen() == 1);
    CHECK(chess_at("8/8/8/8/k2p3R/8/4P3/1K6 w - -", "e4").position() == "8/8/8/8/k2pP2R/8/8/1K6 b - - 0 1");
}

TEST_CASE("SAN is written as short as it can be, and read as people type it") {
    const auto san = [](std::string_view fen, std::string_view typed) {
        const auto board = chess_at(fen);
        return board.notation_of(board.parse_move(typed));
    };
    for (const char* typed : {"Nf3", "nf3", " NF3 ", "Ng1-f3", "Ngf3!?", "g1f3", "G1-F3"})
        CHECK(san("", typed) == "Nf3");
    for (const char* typed : {"O-O-O", "0-0-0", "ooo", "e1c1"}) CHECK(san(kiwipete, typed) == "O-O-O");
    CHECK(san("7k/8/8/3pP3/8/8/8/K7 w - d6", "ed6 e.p.") == "exd6");

    const std::string_view queens = "8/7k/8/8/Q7/8/8/Q2Q3K w - -";
    CHECK(san(queens, "a1d4") == "Qa1d4");
    CHECK(san(queens, "a4d4") == "Q4d4");
    CHECK(san(queens, "d1d4") == "Qdd4");
    CHECK_THROWS_WITH(san(queens, "Qd4"), "'Qd4' could mean Qa1d4, Qdd4 or Q4d4");

    const std::string_view promotion = "7k/1P6/8/8/8/8/8/K7 w - -";
    CHECK(san(promotion, "b8q") == "b8=Q+");
    CHECK(san(promotion, "b7b8b") == "b8=B");
    CHECK_THROWS_WITH(san(promotion, "b8"), "'b8' could mean b8=Q+, b8=R+, b8=B or b8=N");

    const std::string_view both = "7k/8/8/8/8/2n5/1P6/4B2K w - -";
    CHECK(san(both, "bxc3") == "bxc3");
    CHECK(san(both, "Bxc3") == "Bxc3+");
    CHECK_THROWS_AS(san(both, "BXC3"), IllegalMove);
    CHECK_THROWS_AS(san(both, "b1c3"), IllegalMove);
}

TEST_CASE("SAN and FEN read back, and the evaluator has no favourite colour, along random games") {
    Random random(Seed(3));
    for (int game = 0; game < 6; ++game) {
        for (auto board = chess_at(game % 2 == 0 ? "" : kiwipete); !board.over();) {
            const IMove move = board.random_move(random);
            REQUIRE(board.parse_move(board.notation_of(move)) == move);
            REQUIRE(chess_at(board.position()).state().key() == board.state().key());
            REQUIRE(chess::Positional::measure(board.state(), chess::white) ==
                    chess::Positional::measure(mirrored(board.state()), chess::black));
            board.push_move(move);
        }
    }
}

TEST_CASE("an impossible FEN is refused") {
    for (const char* fen : {"8/8/8/8/8/8/8/K6k", "8/8/8/8/8/8/K6k w - -", "8/8/8/8/8/8/8/K7k w - -",
                            "8/8/8/8/8/8/8/K7 w - -", "P7/8/8/8/8/8/8/K6k w - -", "8/8/8/8/8/8/8/KR5k w - -",
                            "8/8/8/8/8/8/8/K6k w K -", "8/8/8/8/8/8/8/K6k w - e6", "8/8/8/8/8/8/8/K6k x - -",
                            "8/8/8/8/8/8/8/K6k w - - -1", "8/8/8/8/8/8/8/K5zk w - -"})
        CHECK_THROWS_AS(chess_at(fen), BadInput);
}

TEST_CASE("forcing moves are the captures and promotions that lose nothing") {
    CHECK(forcing_in("7k/1P6/2p5/3p3p/8/8/8/K2R3Q w - -") == "b8=Q+ Qxh5+");
    CHECK(forcing_in("3r3k/8/8/3p4/8/8/3R4/K2R4 w - -") == "Rxd5");
    CHECK(forcing_in("3r3k/3r4/8/3p4/8/8/3R4/K2R4 w - -").empty());
    CHECK(forcing_in("7k/8/2p5/3n4/8/2N5/8/K7 w - -") == "Nxd5");
}

TEST_CASE("tune plays a game with forcing moves by the selective search") {
    const test::Scratch scratch;
    const test::Run run =
        test::run_gameframe({"tune", "chess", "--games", "2", "--nodes", "100", "--max-moves", "30",
                             "--match-games", "2", "--seed", "1", "--out", scratch.path("w")});
    CHECK(test::contains(run.out, "alphabeta:selective=1,nodes=100,"));
}

TEST_CASE("chess passes the check, although FEN has no history") {
    for (const char* fen : {"", "7k/8/8/8/p7/P7/8/K7 w - - 70 90"}) {
        const CheckReport report = check_game(chess_at(fen), {.positions = 40, .players = {}});
        CHECK_MESSAGE(report.ok(), report.text());
    }
}

TEST_CASE("people are shown SAN and the reason, while records and JSON keep the text") {
    const test::Scratch scratch;
    const std::string file = scratch.path("game.jsonl");
    const test::Run played =
        test::run_gameframe({"play", "chess", "human", "human", "--save", file}, "f3\ne5\ng2g4\nqh4\n");
    for (const std::string& told : {played.out, test::run_gameframe({"replay", file}).out}) {
        CHECK(test::contains(told, ": Qh4#"));
        CHECK(test::contains(told, "wins: checkmate."));
    }
    CHECK(test::contains(test::read_file(file), "d8h4"));
    CHECK(test::contains(test::read_file(file), "checkmate"));
    CHECK(test::json_of({"replay", file}).at("reason") == "checkmate");
    CHECK(test::json_of({"show", "chess", "--moves", "1.f3 e5 2.g4 Qh4#"}).at("reason") == "checkmate");
    CHECK(test::contains(
        test::run_gameframe({"analyze", "chess", "alphabeta:depth=2", "--moves", "f3 e5 g4"}).out,
        "Best move: Qh4#"));
}
