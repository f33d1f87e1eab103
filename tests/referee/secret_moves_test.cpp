#include <doctest/doctest.h>

#include <gameframe/match/match.hpp>

#include "puppet.hpp"
#include "support/sealed_game.hpp"
#include "support/tree_game.hpp"

using namespace gameframe;
using namespace gameframe::test;

namespace {

std::string history_of(const IBoard& board) { return joined(move_texts(board.history()), " "); }

struct PartneredTreeGame : TreeGame {
    static int seats() { return 4; }
    static int team_of(Seat seat) { return seat.number() % 2; }
};

}  // namespace

TEST_CASE("a seat's copy, and each sample of it, has only that seat's view of the moves") {
    auto board = make_board<AbstractBoard<Sealed>>();
    for (const char* move : {"3", "2"}) board.play(move);
    CHECK(history_of(board) == "3 2");
    CHECK(history_of(*board.seen_by(Seat(0))) == "3 2");
    CHECK(history_of(*board.seen_by(Seat(0))->seen_by(Seat(1))) == "? ?");

    const auto seen = board.seen_by(Seat(1));
    CHECK(seen->position() == "? ?");
    CHECK(seen->peek_move()->text() == "?");
    Random random(Seed(1));
    const auto guess = seen->sample(random);
    CHECK(history_of(*guess->seen_by(Seat(0))) == "? ?");
    guess->play("1");
    CHECK(history_of(*guess) == "? ? 1");
    CHECK(history_of(*guess->seen_by(Seat::spectator)) == "? ? ?");

    board.pop_move();
    board.play("1");
    CHECK(history_of(*board.seen_by(Seat(0))) == "3 1");
}

TEST_CASE("each observer hears its own view of a secret move") {
    auto board = make_board<SealedBoard>();
    Puppet first(first_move);
    Puppet second(first_move);
    Puppet watcher(first_move);
    board.set_players({&first, &second});
    Match match(board);
    match.add_observer(watcher);
    match.commit(board.parse_move("3"));
    match.play();
    CHECK(joined(first.heard, "; ") == "start as seat 1; chance: 3; seat 1: 1; seat 2: ?; end");
    CHECK(joined(second.heard, "; ") == "start as seat 2; chance: ?; seat 1: ?; seat 2: 1; end");
    CHECK(joined(watcher.heard, "; ") == "start as spectator; chance: ?; seat 1: ?; seat 2: ?; end");
    CHECK(second.boards.back()->position() == "?11");
}

TEST_CASE("neither the reason for a result nor a list of draws tells a secret") {
    struct Talkative : SealedBoard {
        using SealedBoard::SealedBoard;
        std::string why_over() const override { return position(); }
    };
    auto board = make_board<Talkative>();
    CHECK(joined(move_texts(moves_on_show(board)), " ") == "?");
    CHECK_THROWS_WITH(board.play("9"), "'9' is not a legal move; try ?");
    for (const char* move : {"3", "2", "1"}) board.play(move);
    CHECK(result_of(board)->reason == "?21");
}

TEST_CASE("a seat that resigns takes its partner down with it") {
    auto board = make_board<AbstractBoard<PartneredTreeGame>>(PartneredTreeGame{{1, 4, 30}});
    Puppet quitter([](IBoard&) { return Action::resign(); });
    board.set_players(Players(4, &quitter));
    const Seat loser = board.turn();
    const GameResult result = Match(board).play();
    REQUIRE(result.ending == Ending::resignation);
    for (int seat = 0; seat < 4; ++seat)
        CHECK(result.outcome->won(Seat(seat)) != board.teams().together(loser, Seat(seat)));
}
