// Draws by repetition, in the tree, in playouts and across searches.

#include <chrono>

#include <doctest/doctest.h>

#include "searching.hpp"

namespace gameframe::test {
namespace {

using namespace std::chrono_literals;

/// A token goes round a ring. The mover may push it on, or give up.
struct RoundAndRound {
    int size = 2;
    int place = 0;
    bool resigned = false;

    struct Move {
        bool resigns;
        void apply(RoundAndRound& game) const {
            game.resigned = resigns;
            game.place = (game.place + 1) % game.size;
        }
        std::string text() const { return resigns ? "resign" : "on"; }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return Seat(place % 2); }
    static void moves(MoveList<Move>& out) {
        out.push_back({false});
        out.push_back({true});
    }
    std::optional<Outcome> outcome() const {
        return resigned ? std::optional(Outcome::win(turn())) : std::nullopt;
    }
    std::uint64_t key() const { return 2 * static_cast<std::uint64_t>(place) + (resigned ? 1 : 0); }
    std::uint64_t repetition_key() const { return key(); }
};

/// The same ring, in which seat 1 wins once no plies are left. The count is no part of the position.
struct CountedLaps : RoundAndRound {
    int plies_left = 0;

    struct Move {
        void apply(CountedLaps& game) const {
            RoundAndRound::Move{false}.apply(game);
            --game.plies_left;
        }
        static std::string text() { return "on"; }
        bool operator==(const Move&) const = default;
    };

    static void moves(MoveList<Move>& out) { out.push_back({}); }
    std::optional<Outcome> outcome() const {
        return plies_left == 0 ? std::optional(Outcome::win(Seat(0))) : std::nullopt;
    }
};

TEST_CASE_TEMPLATE("MCTS proves a draw by repetition, and counts the game's past", State, RoundAndRound,
                   BoardState) {
    auto board = board_at(RoundAndRound());
    for (std::size_t plies_left = 4; plies_left > 0; --plies_left) {
        MctsSearcher<State> searcher(board, {.memory = megabytes(1)});
        const Analysis analysis = search(searcher, board, {.nodes = 1000});
        CHECK(analysis.verdict == Verdict{Value::draw});
        CHECK(analysis.line.size() == plies_left);
        board.play("on");
    }
    CHECK(board.over());
}

TEST_CASE("a playout stops where repetition ends the game, unless the rules end it first") {
    CHECK(search(CountedLaps{{}, 5}, {.nodes = 1}).score == Score(0));
    CHECK(search(CountedLaps{{}, 4}, {.nodes = 1}).score > Score(0));
    CHECK(search(CountedLaps{{}, 5}, {.nodes = 100}).verdict == Verdict{Value::draw});
    CHECK(search(CountedLaps{{}, 4}, {.nodes = 100}).verdict == Verdict{Value::win});
}

TEST_CASE("a tree is not kept for the same position with another past") {
    // Both boards have had one move, but only the second's was from the place that it comes back to.
    auto fresh = board_at(RoundAndRound{.size = 2, .place = 2});
    auto worn = board_at(RoundAndRound{.size = 2, .place = 0});
    fresh.play("on");
    worn.play("on");
    MctsSearcher<RoundAndRound> searcher(worn, {.memory = megabytes(1)});
    CHECK(search(searcher, worn, {.time = 1h}).line.size() == 3);
    CHECK(search(searcher, worn, {.nodes = 0, .time = 1h}).line.size() == 3);
    CHECK(search(searcher, fresh, {.time = 1h}).line.size() == 4);
}

}  // namespace
}  // namespace gameframe::test
