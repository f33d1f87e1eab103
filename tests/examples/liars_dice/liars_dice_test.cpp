#include <set>
#include <string>
#include <vector>

#include <doctest/doctest.h>
#include <liars_dice/board.hpp>

#include <gameframe/players/levels.hpp>

namespace liars_dice {
namespace {

using doctest::Contains;

auto board_at(std::string_view position, std::string_view moves = "", int seats = 2) {
    Random random{Seed(1)};
    auto board = make_board<LiarsDiceBoard>(Rules::dealt(seats, 3, random));
    board.set_position(position, random);
    for (const std::string_view move : words(moves)) board.play(move);
    return board;
}

Analysis think(const IBoard& board, std::uint64_t simulations) {
    Random random{Seed(5)};
    return MctsSearcher<LiarsDice>(board, {.memory = megabytes(1)})
        .search(board, {{.nodes = simulations}}, random);
}

TEST_CASE("whoever is wrong loses, and all others win") {
    CHECK(board_at("125,356/-/1", "2x5 liar").winner() == Seat(0));
    CHECK(board_at("125,356/-/1", "2x5 2x6 liar").winner() == Seat(0));
    CHECK(board_at("125,356/-/1", "3x5 liar").winner() == Seat(1));  // a 1 is not wild
    CHECK(board_at("111,222,333/-/3", "4x1 liar", 3).winners() == Seats{Seat(0), Seat(1)});
}

TEST_CASE("bids rise by count, then face, up to all the dice") {
    CHECK(board_at("125,356/-/1").moves().size() == 36);
    CHECK(move_texts(board_at("125,356/6x4/1").moves()) == std::vector<std::string>{"liar", "6x5", "6x6"});
    auto board = board_at("125,356/-/1");
    CHECK_THROWS_WITH(board.play("liar"), Contains("no bid"));
    board.play(" 2 X 5");
    CHECK_THROWS_WITH(board.play("2x5"), Contains("does not beat 2x5"));
    CHECK_THROWS_WITH(board.play("7x1"), Contains("1 to 6 dice"));
    CHECK_THROWS_WITH(board.play("3x7"), Contains("a die shows"));
    CHECK_THROWS_WITH(board.play("-1x-1"), Contains("not a move"));
}

TEST_CASE("random_move draws just the legal moves") {
    Random random{Seed(2)};
    for (const char* position : {"125,356/-/1", "125,356/1x1/1", "125,356/4x6/1", "125,356/6x6/1"}) {
        const auto board = board_at(position);
        std::set<std::string> drawn;
        for (int draw = 0; draw < 500; ++draw) drawn.insert(board.random_move(random).text());
        const std::vector<std::string> legal = move_texts(board.moves());
        CHECK(drawn == std::set(legal.begin(), legal.end()));
    }
}

TEST_CASE("a seat sees only its own dice until the challenge") {
    auto board = board_at("521,356/-/1", "2x5");
    CHECK(board.seen_by(Seat(0))->position() == "125,\?\?\?/2x5/2");
    CHECK(board.seen_by(Seat::spectator)->view().zones.front().cells.front().piece.value().label() == "?");
    board.play("liar");
    CHECK(board.seen_by(Seat::spectator)->position() == "125,356/2x5/2/liar");
    CHECK(board_at(board.position()).winner() == Seat(0));
}

TEST_CASE("bad positions are refused") {
    for (const char* bad : {"", "123/-/1", "123,45/-/1", "123,457/-/1", "123,456/7x1/1", "123,456/liar/1",
                            "123,456/-/3", "123,456/-/1/liar", "123,456/1x1/1/x"}) {
        CAPTURE(bad);
        CHECK_THROWS_AS(board_at(bad), BadInput);
    }
}

TEST_CASE("MCTS cannot see the other dice, even when handed the true board") {
    const Analysis one = think(board_at("125,555/2x5/1"), 500), other = think(board_at("125,346/2x5/1"), 500);
    CHECK(one.line == other.line);
    CHECK(one.score == other.score);
}

TEST_CASE("MCTS challenges what cannot be true, and never what its own dice show") {
    CHECK(think(board_at("123,555/4x5/1"), 500).line.front().text() == "liar");
    CHECK(think(board_at("555,123/2x5/1"), 500).line.front().text() != "liar");
}

TEST_CASE("no level answers a low opening among four seats with an absurd bid, even when it slips") {
    Random random{Seed(3)};
    for (const Level level : {Level::easy, Level::medium}) {
        for (std::uint64_t seed = 0; seed < 16; ++seed) {
            auto board = make_board<LiarsDiceBoard>(Rules::dealt(4, 5, random));
            board.play("2x3");
            const auto player = make_player(board, level, {.memory = megabytes(1)});
            player->reseed(Seed(seed));
            const IMove move = player->take_turn(*board.seen_by(Seat(1)), {}).move().value();
            CHECK(move.as<Rules::Move>().count <= 8);
        }
    }
}

TEST_CASE("MCTS beats random play in four games of five") {
    Random random{Seed(7)};
    int wins = 0;
    for (int round = 0; round < 60; ++round) {
        const Seat seat(round % 2);
        auto board = make_board<LiarsDiceBoard>(Rules::dealt(2, 3, random));
        while (!board.over())
            board.push_move(board.turn() == seat ? think(*board.seen_by(seat), 300).line.front()
                                                 : board.random_move(random));
        wins += board.winner() == seat ? 1 : 0;
    }
    CHECK(wins >= 48);
}

}  // namespace
}  // namespace liars_dice
