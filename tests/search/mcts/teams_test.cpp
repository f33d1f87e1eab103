#include <algorithm>

#include <doctest/doctest.h>

#include "searching.hpp"
#include "support/tree_game.hpp"
#include "support/whist_ending.hpp"

namespace gameframe::test {
namespace {

struct PartnersTreeGame : TreeGame {
    int team_count = 2;

    int seats() const { return seat_count; }
    int team_of(Seat seat) const { return seat.number() % team_count; }
};

/// What the game is worth to the team of `seat`.
Value team_value(const PartnersTreeGame& game, Seat seat) {
    if (const auto outcome = outcome_of(game)) return outcome->value(seat);
    const bool ours = teams_of(game).together(seat, game.turn());
    Value best = ours ? Value::loss : Value::win;
    for (const auto& move : moves_of(game)) {
        const Value value = team_value(after(game, move), seat);
        best = ours ? std::max(best, value) : std::min(best, value);
    }
    return best;
}

TEST_CASE("MCTS proves the value of trees with two teams, even or not, or with one") {
    for (std::uint64_t seed = 0; seed < 90; ++seed) {
        const PartnersTreeGame game{{.seed = seed, .seat_count = seed % 2 == 0 ? 4 : 3},
                                    seed % 3 == 0 ? 1 : 2};
        if (!playable(game)) continue;
        CAPTURE(seed);
        const Analysis analysis = search(game, {.nodes = 100'000});
        const Value value = team_value(game, game.turn());
        REQUIRE(analysis.verdict);
        CHECK(analysis.verdict->value == value);
        CHECK(team_value(after_choice(game, analysis), game.turn()) == value);
    }
}

TEST_CASE("MCTS never throws away a won Whist ending") {
    Random random{Seed(1)};
    for (int deal = 0; deal < 12; ++deal) {
        CAPTURE(deal);
        for (WhistEnding game = WhistEnding::dealt(4, random); !game.outcome();) {
            const Seat mover = game.turn();
            const bool won = team_wins(game, mover);
            const Analysis analysis = search(game, {.nodes = 200'000}, {.memory = megabytes(16)});
            REQUIRE(analysis.verdict);
            CHECK((analysis.verdict->value == Value::win) == won);
            game = after_choice(game, analysis);
            CHECK(team_wins(game, mover) == won);
        }
    }
}

}  // namespace
}  // namespace gameframe::test
