#include <doctest/doctest.h>

#include <gameframe/core/ievaluator.hpp>
#include <gameframe/match/match.hpp>
#include <gameframe/players/random_player.hpp>

#include "puppet.hpp"
#include "support/tree_game.hpp"

using namespace gameframe;
using namespace gameframe::test;

TEST_CASE("players and observers hear the whole game, and a player's own board is only a copy") {
    auto board = countdown_board(3);
    Puppet vandal([](IBoard& own) {
        const IMove move = own.moves().front();
        while (!own.over()) own.play("1");
        return Action(move);
    });
    Puppet second(first_move);
    Puppet watcher(first_move);
    board.set_players({&vandal, &second});
    Match match(board);
    match.add_observer(watcher);
    CHECK(match.play().outcome->won(Seat(0)));
    CHECK(joined(second.heard, "; ") == "start as seat 2; seat 1: 1; seat 2: 1; seat 1: 1; end");
    CHECK(joined(watcher.heard, "; ") == "start as spectator; seat 1: 1; seat 2: 1; seat 1: 1; end");
}

TEST_CASE("undo goes back to the asker's turn before") {
    auto board = countdown_board(4);
    int turns = 0;
    Puppet doubter([&turns](IBoard& own) {
        ++turns;
        return turns == 1 || turns == 3 ? Action::undo() : first_move(own);
    });
    Puppet other(first_move);
    board.set_players({&doubter, &other});
    Match(board).play();
    CHECK(other.heard.at(3) == "undo to -");
    CHECK(board.ply() == 4);
}

TEST_CASE("each way of ending gives the right result") {
    Puppet steady(first_move);
    const auto against = [&steady](const std::function<Action(IBoard&)>& act,
                                   const MatchSettings& settings = {}) {
        auto board = make_board<AbstractBoard<test::EndlessGame>>();
        Puppet player(act);
        board.set_players({&steady, &player});
        return Match(board, settings).play();
    };
    const GameResult resigned = against([](IBoard&) { return Action::resign(); });
    CHECK(resigned.outcome->won(Seat(0)));
    CHECK(resigned.reason == "seat 2 resigned");
    CHECK_FALSE(against([](IBoard&) { return Action::quit(); }).outcome);
    const GameResult capped = against(first_move, {.ply_cap = 500});
    CHECK(capped.ending == Ending::ply_cap);
    for (const Seat seat : {Seat(0), Seat(1)}) CHECK(capped.outcome.value().value(seat) == Value::draw);
    const std::stop_source stop;
    CHECK(against([&stop](IBoard& own) { return stop.request_stop(), first_move(own); },
                  {.stop = stop.get_token()})
              .ending == Ending::abandoned);
    CHECK_THROWS_AS(against([](IBoard&) { return IMove(test::EndlessGame::Move{7}); }), IllegalMove);
}

TEST_CASE("a game with chance that is broken off goes on as the unbroken one does") {
    RandomPlayer player;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        auto whole = make_board<AbstractBoard<test::WildTreeGame>>(test::WildTreeGame{{seed, 3, 30, 2}});
        auto broken = whole;
        whole.set_players({&player, &player, &player});
        broken.set_players(whole.players());
        Match(whole, {Seed(seed)}).play();
        while (!Match(broken, {Seed(seed)}).step()) continue;
        CHECK(broken.history() == whole.history());
    }
}

TEST_CASE("no board that a player or an observer gets holds the secret") {
    auto board = make_board<AbstractBoard<test::HiddenNumber>>(test::HiddenNumber{7});
    Puppet watcher(first_move);
    Puppet player([&watcher](IBoard& own) { return watcher.hear(own, "turn"), first_move(own); });
    board.set_players({&player});
    Match match(board);
    match.add_observer(watcher);
    match.play();
    REQUIRE(watcher.boards.size() == 8);
    for (const Puppet* listener : {&player, &watcher})
        for (const auto& seen : listener->boards)
            CHECK(board_of<test::HiddenNumber>(*seen).state().number == 0);
}

TEST_CASE("an answer that is asked for is not played until it is committed") {
    auto board = countdown_board(3);
    Puppet player(first_move);
    board.set_players({&player, &player});
    Match match(board);
    CHECK(match.ask()->move()->text() == "1");
    CHECK(board.ply() == 0);

    const std::stop_source interrupt;
    interrupt.request_stop();
    CHECK_FALSE(match.ask({.stop = interrupt.get_token()}));
    CHECK_FALSE(match.result());

    CHECK_THROWS_AS(match.commit(IMove(Countdown::Move{9})), IllegalMove);
    match.commit(board.parse_move("3"));
    CHECK(match.result()->outcome->won(Seat(0)));
    CHECK_FALSE(match.ask());
    CHECK_THROWS_AS(match.commit(Action::resign()), IllegalMove);
}

TEST_CASE("the host's undo reopens a game, and after a resignation takes back nothing else") {
    auto board = countdown_board(4);
    Puppet player(first_move);
    board.set_players({&player, &player});
    Match match(board);
    match.play();
    match.undo({Seat(0)});
    CHECK(board.ply() == 2);
    match.commit(Action::resign());
    match.undo({Seat(0)});
    CHECK(board.ply() == 2);
    CHECK(match.play().ending == Ending::rules);
}

TEST_CASE("a clock allots the time for each move, and a seat loses when it runs out") {
    using namespace std::chrono_literals;
    struct Dawdler : AbstractPlayer {
        Dawdler() : AbstractPlayer("dawdler") {}
        Action take_turn(IBoard& board, const Turn& turn) override {
            allotted = turn.limits.time;
            sleep_unless_stopped(std::nullopt, turn.stop);
            return first_move(board);
        }
        std::optional<Duration> allotted;
    } slow;
    auto board = countdown_board(4);
    Puppet quick(first_move);
    board.set_players({&quick, &slow});
    Match match(board);
    match.set_clock(Seat(0), {1h, 1h});
    match.set_clock(Seat(1), {20ms});
    CHECK(match.play().reason == "seat 2 ran out of time");
    CHECK(slow.allotted == Duration(1ms));
    CHECK(match.time_left(Seat(0)) > Duration(1h));
    CHECK(match.time_left(Seat(1)) == Duration::zero());
}
