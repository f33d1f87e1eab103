#include <algorithm>
#include <map>
#include <tuple>

#include <doctest/doctest.h>
#include <three_mens_morris/board.hpp>

#include <gameframe/core/move_reader.hpp>
#include <gameframe/testing/check.hpp>

using namespace gameframe;
using three_mens_morris::Morris;
using three_mens_morris::MorrisBoard;

namespace {

/// Minimax to a depth, with a memory.
class MorrisWins {
public:
    bool within(const Morris& game, Seat seat, int plies) {
        if (const auto outcome = game.outcome()) return outcome->won(seat);
        if (plies == 0) return false;
        const auto key = std::tuple(game.key(), seat.index(), plies);
        if (const auto found = known_.find(key); found != known_.end()) return found->second;
        MoveList<Morris::Move> moves;
        game.moves(moves);
        const auto wins = [&](const Morris::Move& move) {
            return within(after(game, move), seat, plies - 1);
        };
        const bool won =
            game.mover == seat ? std::ranges::any_of(moves, wins) : std::ranges::all_of(moves, wins);
        return known_[key] = won;
    }

private:
    std::map<std::tuple<std::uint64_t, std::size_t, int>, bool> known_;
};

}  // namespace

TEST_CASE("in three men's morris the centre wins in 9 plies, a side loses, and a corner does neither") {
    MorrisWins wins;
    const auto opening = [](unsigned point) { return after(Morris(), Morris::Move{Morris::hand, point}); };
    CHECK(wins.within(opening(4), Seat(0), 8));
    CHECK(!wins.within(Morris(), Seat(0), 8));
    CHECK(wins.within(opening(1), Seat(1), 15));
    CHECK(!wins.within(opening(0), Seat(0), 15));
    CHECK(!wins.within(opening(0), Seat(1), 15));
}

TEST_CASE("three men's morris says how it ended") {
    const auto ending = [](std::string_view moves) {
        auto board = make_board<MorrisBoard>();
        play_moves(board, moves);
        return board.why_over();
    };
    CHECK(ending("a1 b1 b2 c1 c3") == "three in a line");
    CHECK(ending("a1 b1 c1 a3 b3 c3 a1a2 c3c2 a2a1 c2c3 a1a2 c3c2 a2a1 c2c3") == "threefold repetition");
}

TEST_CASE("three men's morris passes the check") {
    const CheckReport report = check_game(make_board<MorrisBoard>(), {.positions = 100});
    CHECK_MESSAGE(report.ok(), report.text());
    CHECK(report.remarks.empty());
}

TEST_CASE("a search's line stops where repetition ends the game") {
    for (const Algorithm algorithm : {Algorithm::alpha_beta, Algorithm::mcts}) {
        const Game game = make_board<MorrisBoard>();
        play_moves(*game.board, "a1 b2");
        const auto searcher = make_searcher(*game.searches, algorithm, *game.board);
        for (Random random(Seed(1)); !game.board->over();) {
            const Analysis analysis = searcher->search(*game.board, {{.nodes = 2000}}, random);
            const std::unique_ptr<IBoard> board = game.board->clone();
            for (const IMove& move : analysis.line) REQUIRE_NOTHROW(board->push_move(move));
            game.board->push_move(analysis.line.at(0));
        }
        CHECK(game.board->why_over() == "threefold repetition");
    }
}
