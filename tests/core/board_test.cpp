#include <doctest/doctest.h>

#include <gameframe/core/ievaluator.hpp>
#include <gameframe/players/random_player.hpp>

#include "support/small_games.hpp"
#include "support/tree_game.hpp"

using namespace gameframe;
using test::Countdown;

TEST_CASE("an illegal move, another game's, or one after the end is refused and changes nothing") {
    auto board = make_board<AbstractBoard<Countdown>>(Countdown{2});
    CHECK_THROWS_WITH_AS(board.push_move(Countdown::Move{3}), "'3' is not a legal move; try 1 or 2",
                         IllegalMove);
    CHECK_THROWS_WITH_AS(board.push_move(IMove(test::EndlessGame::Move{1})),
                         doctest::Contains("another game's"), IllegalMove);
    CHECK(board.ply() == 0);
    CHECK(board.state().left == 2);

    board.parse_move(" 2\r\n").apply(board);
    CHECK(board.winner() == Seat(0));
    CHECK(board.moves().empty());
    CHECK_THROWS_WITH_AS(board.push_move(Countdown::Move{1}), doctest::Contains("over"), IllegalMove);
    CHECK_THROWS_AS(board.parse_move("1"), IllegalMove);
}

TEST_CASE("a long game is taken back move by move, and its copies are not disturbed") {
    auto board = make_board<AbstractBoard<Countdown>>(Countdown{5000});
    Random random(Seed(1));
    std::vector<int> lefts;
    while (!board.over()) {
        lefts.push_back(board.state().left);
        board.push_move(board.random_move(random));
    }
    const auto copy = board.clone();
    const Moves history = board.history();
    for (std::size_t ply = lefts.size(); ply-- > 0;) {
        REQUIRE(board.peek_move() == history[ply]);
        board.pop_move();
        REQUIRE(board.state().left == lefts[ply]);
        REQUIRE_FALSE(board.over());
    }
    CHECK_FALSE(board.peek_move());
    CHECK_THROWS_AS(board.pop_move(), Error);
    CHECK(copy->history() == history);
    copy->reset();
    CHECK(copy->position() == "-");
}

TEST_CASE("a copy has no players, and a board wants one for each seat") {
    auto board = make_board<AbstractBoard<Countdown>>();
    RandomPlayer player;
    CHECK_THROWS_AS(board.set_players({&player}), BadInput);
    CHECK_THROWS_AS(board.set_players({&player, nullptr}), BadInput);
    board.set_players({&player, &player});
    CHECK(board.players().size() == 2);
    CHECK(board.clone()->players().empty());
    CHECK(board.seen_by(Seat(0))->players().empty());
}

TEST_CASE("a seat's copy of a game with secrets has no way back to them") {
    auto board = make_board<AbstractBoard<test::HiddenNumber>>(test::HiddenNumber{3});
    board.play("1");
    const auto seen = board.seen_by(Seat(0));
    CHECK(board_of<test::HiddenNumber>(*seen).state().number == 0);
    CHECK(seen->history() == board.history());
    CHECK_THROWS_AS(seen->pop_move(), Error);
    CHECK_THROWS_AS(seen->reset(), Error);
    CHECK_THROWS_AS(seen->play("3"), Error);

    Random random(Seed(1));
    const auto guess = seen->sample(random);
    CHECK_THROWS_AS(guess->pop_move(), Error);
    guess->play("3");
    CHECK(guess->ply() == 2);
}

TEST_CASE("outcomes give each seat its value and margin") {
    CHECK(Outcome::win(Seat(1)).value(Seat(0)) == Value::loss);
    CHECK(Outcome::loss(Seat(1)).won(Seat(2)));
    CHECK(Outcome::draw().value(Seat(1)) == Value::draw);
    const Outcome scored = Outcome::scored({7, 10, 10});
    CHECK(scored.margin(Seat(0)) == -3);
    CHECK(scored.won(Seat(1)));
    CHECK(scored.won(Seat(2)));
    for (const Seat seat : {Seat(0), Seat(1)}) {
        CHECK(Outcome::scored({32, 32}).value(seat) == Value::draw);
        CHECK(Outcome::scored({32, 32}).margin(seat) == 0);
    }
    CHECK(Outcome::scored({5}).won(Seat(0)));
    CHECK(Outcome::scored({-5}).value(Seat(0)) == Value::loss);
}
