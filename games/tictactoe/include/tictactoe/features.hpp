#pragma once

#include <array>

#include <gameframe/core/linear_evaluator.hpp>
#include <tictactoe/rules.hpp>

namespace gameframe::tictactoe {

/// Counts the lines that each seat could still complete, by how many marks they are short.
/// The counts are negated for the waiter.
struct LineFeatures {
    static constexpr std::array features{
        Feature{"mover_one_short", 1500},   Feature{"mover_two_short", 70},
        Feature{"mover_three_short", 14},   Feature{"mover_four_short", 2},
        Feature{"waiter_one_short", -140},  Feature{"waiter_two_short", -45},
        Feature{"waiter_three_short", -11}, Feature{"waiter_four_short", -2},
    };

    template <std::size_t words>
    static std::array<int, features.size()> measure(const Position<words>& game, Seat seat) {
        const int sign = seat == game.turn() ? 1 : -1;
        const auto mover = open_lines(game, game.turn());
        const auto waiter = open_lines(game, opponent(game.turn()));
        std::array<int, features.size()> values{};
        for (std::size_t i = 0; i < most_short; ++i)
            values[i] = sign * mover[i], values[most_short + i] = sign * waiter[i];
        return values;
    }

private:
    static constexpr std::size_t most_short = 4;

    template <std::size_t words>
    static std::array<int, most_short> open_lines(const Position<words>& game, Seat seat) {
        std::array<int, most_short> counts{};
        for (const unsigned step : game.grid().steps()) {
            // starts[n] holds the cells that start a run of the length so far with n free cells, and none of
            // the opponent's. Each round puts one more cell in front.
            std::array<Cells<words>, most_short + 1> starts{game.marks(seat), game.free()};
            for (int length = 1; length < game.grid().line(); ++length) {
                Cells<words> one_fewer;
                for (Cells<words>& run : starts) {
                    const Cells<words> rest = run >> step;
                    run = (game.marks(seat) & rest) | (game.free() & one_fewer);
                    one_fewer = rest;
                }
            }
            for (std::size_t i = 0; i < most_short; ++i) counts[i] += starts[i + 1].size();
        }
        return counts;
    }
};

template <class State = SmallPosition>
using LinesEvaluator = LinearEvaluator<State, LineFeatures>;

}  // namespace gameframe::tictactoe
