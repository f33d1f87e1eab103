#include <doctest/doctest.h>

#include <gameframe/testing/checker.hpp>

#include "support/ring_game.hpp"

using namespace gameframe;

namespace {

/// Random games end at the far side of the ring, though nobody has to go there.
struct RingWithGoal : test::EndlessRing {
    std::optional<Outcome> outcome() const {
        return place == 3 ? std::optional(Outcome::draw()) : std::nullopt;
    }
};

struct RingWithCoarseKey : test::EndlessRing {
    std::uint64_t repetition_key() const { return static_cast<std::uint64_t>(place / 2); }
};

struct RingWithIllegalForcingMove : test::Ring {
    void forcing_moves(MoveList<Move>& out) const { out.push_back({2}); }
};

template <class State>
struct RingBoard : AbstractBoard<State> {
    std::string position() const override { return std::to_string(this->state().place); }
    State read_position(std::string_view text, Random& /*random*/) const override {
        State state;
        state.place = to_number(text).value();
        return state;
    }
};

struct RingBoardWithOneNotation : RingBoard<test::Ring> {
    std::string notation_of(const IMove& /*move*/) const override { return "step"; }
};

/// No test here needs the game's own searches, so all share those that work through IBoard.
template <class Board>
CheckReport ring_report() {
    return checking::Checker([](Seed) { return make_board<Board>().clone(); }, state_probe<Board>(),
                             search_kit_for<BoardState>)
        .run(Seed(1), 30);
}

}  // namespace

TEST_CASE("the check remarks on a game that can cycle, and on no game that repetition ends") {
    const CheckReport cycling = ring_report<RingBoard<RingWithGoal>>();
    CHECK_MESSAGE(cycling.ok(), cycling.text());
    REQUIRE(cycling.remarks.size() == 1);
    CHECK(cycling.remarks.front().contains("repetition_key"));

    const CheckReport ended = ring_report<RingBoard<test::Ring>>();
    CHECK_MESSAGE(ended.ok(), ended.text());
    CHECK(ended.remarks.empty());
}

TEST_CASE("the check finds a coarse repetition key, an illegal forcing move and an ambiguous notation") {
    CHECK(ring_report<RingBoard<RingWithCoarseKey>>().failures.at(0).kind == "repetition key");
    CHECK(ring_report<RingBoard<RingWithIllegalForcingMove>>().failures.at(0).kind == "forcing moves");
    CHECK(ring_report<RingBoardWithOneNotation>().failures.at(0).kind == "notation");
}
