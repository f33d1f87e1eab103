#include <doctest/doctest.h>

#include <gameframe/match/match.hpp>

#include "puppet.hpp"
#include "support/tree_game.hpp"

using namespace gameframe;
using namespace gameframe::test;

namespace {

/// Seat 1 asks to undo once, at its second turn.
struct Rivals {
    explicit Rivals(int countdown = 4) : board(countdown_board(countdown)) {
        board.set_players({&first, &second});
    }

    /// Whether the undo was granted.
    bool play(const MatchSettings& settings = {}) {
        result = Match(board, settings).play();
        const auto heard_undo = [](const Puppet& one) {
            return std::ranges::count(one.heard, "undo to -") > 0;
        };
        return heard_undo(first) || heard_undo(second);
    }

    Cloneable<AbstractBoard<Countdown>> board;
    int turns = 0;
    Puppet first{[this](IBoard& own) { return ++turns == 2 ? Action::undo() : first_move(own); }};
    Puppet second{first_move};
    GameResult result;
};

}  // namespace

TEST_CASE("only a party that has no other to be unfair to may undo") {
    Rivals game;
    SUBCASE("a person against a computer") {
        game.first.screen = &game.first;
        CHECK(game.play());
    }
    SUBCASE("two people at one screen, which hears each event once") {
        game.first.screen = game.second.screen = &game.first;
        CHECK(game.play());
        CHECK(joined(game.first.heard, "; ").starts_with("start as spectator; seat 1: 1; seat 2: 1; undo"));
        CHECK(game.second.heard.empty());
    }
    SUBCASE("two people at their own screens") {
        game.first.screen = &game.first;
        game.second.screen = &game.second;
        CHECK_FALSE(game.play());
        CHECK(game.result.ending == Ending::rules);
    }
    SUBCASE("a computer against a person") {
        game.second.screen = &game.second;
        CHECK_FALSE(game.play());
    }
    SUBCASE("a guest, where the host only watches") {
        const Puppet host(first_move);
        game.first.screen = &game.first;
        CHECK_FALSE(game.play({.host = &host}));
    }
    SUBCASE("anyone in a rated game") {
        CHECK_FALSE(game.play({.rated = true}));
        CHECK(game.result.reason == "seat 1 tried to take a move back");
    }
}

TEST_CASE("between people there are no hints, and no look at the dice to come, until the end") {
    auto board = make_board<AbstractBoard<WildTreeGame>>(WildTreeGame{{1, 2, 30, 2}});
    Puppet host(first_move);
    Puppet guest(first_move);
    Puppet computer(first_move);
    host.screen = &host;
    guest.screen = &guest;
    board.set_players({&host, &guest});
    Match match(board);
    REQUIRE(match.ask());
    for (const Puppet* person : {&host, &guest}) CHECK(person->rights == Rights{.see_secrets = true});
    CHECK_THROWS_AS(match.undo({Seat(0)}), Forbidden);
    CHECK_THROWS_AS(match.reseat(Seat(1), computer), Forbidden);
    match.play();
    CHECK(guest.rights == Rights{.advice = true, .save = true, .see_secrets = true});
}

TEST_CASE("a lone host may change seats, but not invite anyone to dice that it may have seen") {
    auto board = make_board<AbstractBoard<WildTreeGame>>(WildTreeGame{{1, 2, 30, 2}});
    Puppet host(first_move);
    Puppet guest(first_move);
    Puppet computer(first_move);
    host.screen = &host;
    guest.screen = &guest;
    board.set_players({&host, &host});
    Match match(board);
    CHECK_THROWS_AS(match.reseat(Seat(1), guest), Forbidden);
    match.reseat(Seat(1), computer);
    match.play();
    CHECK(computer.heard.front() == "start as seat 2");
}
