#include <doctest/doctest.h>

#include <gameframe/testing/check.hpp>

#include "../../../examples/tutorial/features.hpp"
#include "../../../examples/tutorial/hints.hpp"

using namespace starter_game;

TEST_CASE("the tutorial's hints are sound") {
    WithRandomMove start;
    start.size = 4;
    const CheckReport report =
        check_game(make_board<AbstractBoard<WithRandomMove>>(start), {.positions = 300});
    CHECK_MESSAGE(report.ok(), report.text());
    CHECK(report.solved > 0);
}

TEST_CASE("the tutorial's features weigh the places left and the turn") {
    // An upright domino down the middle of 3 x 3 leaves 4 upright places, and 2 flat ones.
    const Rules game = after(Rules{.size = 3}, Rules::Move{1});
    const LinearEvaluator<Rules, Features> evaluator;
    CHECK(evaluator.score(game, Seat(0)) == Score(2 * 60 - 10));
    CHECK(evaluator.score(game, Seat(1)) == Score(10 - 2 * 60));
}
