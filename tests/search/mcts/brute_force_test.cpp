// MCTS against plain searches of whole game trees.

#include <algorithm>
#include <set>
#include <vector>

#include <doctest/doctest.h>

#include "searching.hpp"
#include "support/tree_game.hpp"

namespace gameframe::test {
namespace {

/// Seat 1's expected value, from -1 to 1, where a seat 2 plays against it.
template <class State>
double expectimax(const State& state) {
    if (const auto outcome = state.outcome()) return static_cast<double>(outcome->value(Seat(0)));
    double sum = 0, weights = 0, low = 1, high = -1;
    for (const auto& move : moves_of(state)) {
        const double value = expectimax(after(state, move));
        sum += value * (1 + move.branch);
        weights += 1 + move.branch;
        low = std::min(low, value);
        high = std::max(high, value);
    }
    if (state.turn() == Seat::chance) return sum / weights;
    return state.turn() == Seat(0) ? high : low;
}

/// The ways that the game can end if no seat settles for less than it can be sure of.
std::vector<Outcome> endings(const WildTreeGame& state) {
    if (const auto outcome = state.outcome()) return {*outcome};
    const Seat mover = state.turn();
    std::vector<Outcome> all;
    Value assured = Value::loss;
    for (const auto& move : moves_of(state)) {
        Value worst = Value::win;
        for (const Outcome& outcome : endings(after(state, move))) {
            all.push_back(outcome);
            if (mover.is_player()) worst = std::min(worst, outcome.value(mover));
        }
        assured = std::max(assured, worst);
    }
    if (mover.is_player()) std::erase_if(all, [&](const Outcome& end) { return end.value(mover) < assured; });
    return all;
}

template <class State>
void check_proves_minimax(const SearchSettings& settings) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const State game{{.seed = seed, .depth_left = 7}};
        if (!playable(game)) continue;
        CAPTURE(seed);
        const Analysis analysis = search(game, {.nodes = 100'000}, settings);
        const double value = expectimax(game);
        REQUIRE(analysis.verdict);
        CHECK(static_cast<double>(analysis.verdict->value) == (game.turn() == Seat(0) ? value : -value));
        CHECK(expectimax(after_choice(game, analysis)) == value);
    }
}

TEST_CASE("MCTS proves the minimax value of trees with repeat turns") {
    check_proves_minimax<WildTreeGame>({.memory = megabytes(1)});
    check_proves_minimax<WildTreeGame>({.threads = 2, .memory = megabytes(1)});
    check_proves_minimax<WildTreeGame>({.memory = Bytes(16 << 10)});
    check_proves_minimax<ScoredTreeGame>({.memory = megabytes(1)});
}

TEST_CASE("MCTS approaches the expectimax value of trees with chance, for one seat or two") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const WildTreeGame game{
            {.seed = seed, .seat_count = seed % 3 == 0 ? 1 : 2, .depth_left = 4, .chance_in = 3}};
        if (!playable(game)) continue;
        CAPTURE(seed);
        const Analysis analysis = search(game, {.nodes = 4000});
        const double value = expectimax(game);
        CHECK(std::abs(expectimax(after_choice(game, analysis)) - value) < 0.06);
        const double believed = 2 * expected_points(analysis.score.value()) - 1;
        CHECK(std::abs(believed - (game.turn() == Seat(0) ? value : -value)) < 0.12);
    }
}

TEST_CASE("with three seats, MCTS proves only what is sure, and never gives up a sure result") {
    std::set<Value> proven;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        const WildTreeGame game{
            {.seed = seed, .seat_count = 3, .depth_left = 4, .chance_in = seed % 2 == 0 ? 0 : 4}};
        if (!playable(game)) continue;
        CAPTURE(seed);
        const auto values = [&game](const WildTreeGame& from) {
            std::set<Value> found;
            for (const Outcome& outcome : endings(from)) found.insert(outcome.value(game.turn()));
            return found;
        };
        const Analysis analysis = search(game, {.nodes = 1500});
        const std::set<Value> possible = values(game), chosen = values(after_choice(game, analysis));
        CHECK(*chosen.rbegin() >= *possible.begin());
        if (!analysis.verdict) continue;
        CHECK(possible == std::set{analysis.verdict->value});
        CHECK(chosen == possible);
        proven.insert(analysis.verdict->value);
    }
    CHECK(proven.size() == 3);
}

TEST_CASE("a hand-written board gets the same search as a state") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const WildTreeGame game{{.seed = seed, .seat_count = 3, .chance_in = 3}};
        if (!playable(game)) continue;
        const auto board = board_at(game);
        MctsSearcher<BoardState> searcher(board, {.memory = megabytes(1)});
        const Analysis general = search(searcher, board, {.nodes = 200}),
                       typed = search(game, {.nodes = 200});
        CHECK(general.line == typed.line);
        CHECK(general.score == typed.score);
    }
}

}  // namespace
}  // namespace gameframe::test
