#include <doctest/doctest.h>

#include <gameframe/testing/check.hpp>

#include "testing/broken_game.hpp"

using namespace gameframe;
using test::Bug;

namespace {

CheckReport check_heaps(Bug bug) {
    return check_game(make_board<test::HeapsBoard>(test::Heaps{bug}), {.positions = 400});
}
CheckReport check_secret(Bug bug) {
    return check_game(make_board<AbstractBoard<test::Secret>>(test::Secret{bug}), {.positions = 100});
}

/// The failure of this kind, which the report must have.
CheckFailure failure_in(const CheckReport& report, const std::string& kind) {
    const auto found = std::ranges::find(report.failures, kind, &CheckFailure::kind);
    REQUIRE_MESSAGE(found != report.failures.end(), kind, " is not among:\n", report.text());
    return *found;
}

}  // namespace

TEST_CASE("sound games pass, and their hooks are named") {
    const CheckReport heaps = check_heaps(Bug::none);
    CHECK_MESSAGE(heaps.ok(), heaps.text());
    CHECK(heaps.solved > 50);
    CHECK(joined(heaps.capabilities, ",") ==
          "2 seats,undo,key,hash,random_move,why_illegal,bounds,moves_worth_trying,canonical_key");
    const CheckReport secret = check_secret(Bug::none);
    CHECK_MESSAGE(secret.ok(), secret.text());
    CHECK(joined(secret.capabilities, ",") == "1 seat,chance,hidden information,move_seen_by");
}

TEST_CASE("each planted bug is caught as its own kind") {
    const std::vector<std::pair<Bug, std::string>> cases{
        {Bug::stale_undo, "undo"},
        {Bug::shared_move_text, "move text"},
        {Bug::spaced_move_text, "move text"},
        {Bug::position_misses_field, "position text"},
        {Bug::duplicate_move, "duplicate moves"},
        {Bug::no_move, "no move"},
        {Bug::endless, "endless game"},
        {Bug::colliding_key, "key"},
        {Bug::key_misses_turn, "key"},
        {Bug::hash_misses_field, "key"},
        {Bug::unsound_bounds, "solver hints"},
        {Bug::unsound_pruning, "solver hints"},
        {Bug::unsound_symmetry, "solver hints"},
        {Bug::illegal_random_move, "random move"},
        {Bug::biased_random_move, "random move"},
        {Bug::lax_legality, "illegal move"},
        {Bug::strict_legality, "legality"},
        {Bug::missing_seat, "turn"},
        {Bug::missing_winner, "outcome"},
        {Bug::hidden_dice, "repeatability"},
        {Bug::throwing_rules, "exception"},
        {Bug::grid_without_columns, "view"},
    };
    for (const auto& planted : cases) {
        CAPTURE(planted.first);
        CHECK_FALSE(failure_in(check_heaps(planted.first), planted.second).message.empty());
    }
}

TEST_CASE("bad weights and leaks are caught") {
    CHECK(failure_in(check_secret(Bug::zero_weight), "chance weights").moves.empty());
    CHECK(failure_in(check_secret(Bug::leak), "leak").moves.size() == 1);
    CHECK(failure_in(check_secret(Bug::changed_by_sample), "leak").moves.size() == 2);
    CHECK(failure_in(check_secret(Bug::nothing_hidden), "leak").moves.empty());
}

TEST_CASE("the moves given lead to the fault, by the shortest way") {
    const CheckFailure failure = failure_in(check_heaps(Bug::no_move), "no move");
    CHECK(failure.moves.size() == 3);  // 5 from the left and 3 from the right, at most 3 a move
    auto board = make_board<test::HeapsBoard>(test::Heaps{Bug::no_move});
    for (const std::string& move : failure.moves) board.play(move);
    CHECK(board.moves().empty());
    CHECK_FALSE(board.over());
}
