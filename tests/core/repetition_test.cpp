#include <doctest/doctest.h>

#include <gameframe/core/move_reader.hpp>
#include <gameframe/plugin/state_probe.hpp>
#include <gameframe/search/playout.hpp>

#include "support/ring_game.hpp"

using namespace gameframe;
using test::Ring;

namespace {

struct ShortRing : Ring {
    static constexpr int repetitions_to_draw = 2;
    void forcing_moves(MoveList<Move>& out) const { out.push_back({1}); }
};

class RingByHand final : public BoardBase {
public:
    Seat turn() const override { return ring_.turn(); }
    std::optional<Outcome> outcome() const override {
        return drawn_by_repetition() ? std::optional(Outcome::draw()) : std::nullopt;
    }
    std::vector<std::uint64_t> repetition_key() const override { return {ring_.repetition_key()}; }
    Moves moves() const override { return {IMove(Ring::Move{1}), IMove(Ring::Move{-1})}; }
    void push_move(const IMove& move) override { played_.emplace_back(move).as<Ring::Move>().apply(ring_); }
    void pop_move() override {
        Ring::Move{-played_.back().as<Ring::Move>().step}.apply(ring_);
        played_.pop_back();
    }
    Moves history() const override { return played_; }
    std::unique_ptr<IBoard> clone() const override { return std::make_unique<RingByHand>(*this); }

private:
    Ring ring_;
    Moves played_;
};

}  // namespace

TEST_CASE("a board draws at the third repetition, through undo, clone and reset") {
    auto from_rules = make_board<AbstractBoard<Ring>>();
    RingByHand by_hand;
    for (IBoard* board : std::array<IBoard*, 2>{&from_rules, &by_hand}) {
        play_moves(*board, "on back on");
        CHECK(board->times_position_seen() == 2);
        CHECK(board->why_over().empty());
        const auto copy = board->clone();
        copy->play("back");
        CHECK(copy->outcome().value().value(Seat(0)) == Value::draw);
        CHECK(copy->why_over() == "threefold repetition");
        CHECK(!board->over());
        copy->pop_move();
        copy->play("on");
        CHECK(copy->times_position_seen() == 1);
        board->reset();
        play_moves(*board, "on back");
        CHECK(board->times_position_seen() == 2);
    }
}

TEST_CASE("a state may set the count, and a new starting position has no past") {
    auto board = make_board<AbstractBoard<ShortRing>>();
    play_moves(board, "on back");
    CHECK(board.why_over() == "repetition");
    board.set_state(board.state());
    CHECK(!board.over());
    CHECK(state_probe<decltype(board)>().hooks() == " repetition_key forcing_moves");
}

TEST_CASE("a search's count agrees with the board's, and sees cycles only from its root on") {
    static_assert(std::is_empty_v<Repetitions<test::EndlessRing>>);
    auto board = make_board<AbstractBoard<Ring>>();
    play_moves(board, "on on");
    Repetitions<Ring> line(board);
    line.push({{1}});
    CHECK(line.times_seen() == 2);
    CHECK(!line.cycles());
    line.push({{2}});
    CHECK(line.cycles());
    CHECK(!line.drawn());
    line.rewind();

    Random random(Seed(1));
    for (int step = 0; step < 500; ++step) {
        if (board.over() || (board.ply() > 2 && random.below(3) == 0)) {
            board.pop_move();
            line.pop();
        } else {
            board.push_move(board.random_move(random));
            line.push(board.state());
        }
        REQUIRE(line.times_seen() == board.times_position_seen());
        REQUIRE(line.drawn() == board.over());
    }
}

TEST_CASE("random games end at a repetition, on the state as through the board") {
    CHECK(playouts(Ring(), 50, Random(Seed(1))) ==
          playouts_via_interface(make_board<AbstractBoard<Ring>>(), 50, Random(Seed(1))));
}
