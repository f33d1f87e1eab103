#pragma once

#include <array>
#include <cmath>
#include <cstddef>

#include <othello/hints.hpp>
#include <othello/stability.hpp>

#include <gameframe/core/linear_evaluator.hpp>

namespace othello {

/// What strong players look at. Each measure is the seat's less its opponent's, and has two weights: the
/// early one fades, and the late one grows, as the board fills. The weights come from a logistic
/// regression on the results of its own games.
struct Positional {
    static constexpr std::array<Feature, 22> features{{
        {"early_moves", 33},        {"late_moves", 98},        {"early_frontier", 9},
        {"late_frontier", -46},     {"early_openings", 13},    {"late_openings", -9},
        {"early_corners", 335},     {"late_corners", -8},      {"early_corner_moves", 53},
        {"late_corner_moves", 129}, {"early_x_squares", -260}, {"late_x_squares", -29},
        {"early_c_squares", -82},   {"late_c_squares", 3},     {"early_edges", 6},
        {"late_edges", -5},         {"early_stable", 26},      {"late_stable", 29},
        {"early_discs", -5},        {"late_discs", 9},         {"early_last_move", 6},
        {"late_last_move", 78},
    }};

    static std::array<float, 22> measure(const Othello& game, Seat seat) {
        const Squares empty = game.empty();
        const Measures mover = measures(game.own, game.other, game.legal, count(empty) % 2 == 1);
        const Measures waiting =
            measures(game.other, game.own, playable(game.other, game.own), count(empty) % 2 == 0);
        const float early = static_cast<float>(count(empty)) / 60;
        std::array<float, 22> values{};
        for (std::size_t i = 0; i < mover.size(); ++i) {
            const float lead = seat == game.mover ? mover[i] - waiting[i] : waiting[i] - mover[i];
            values[2 * i] = lead * early;
            values[2 * i + 1] = lead * (1 - early);
        }
        return values;
    }

private:
    using Measures = std::array<float, features.size() / 2>;

    static Measures measures(Squares discs, Squares others, Squares moves, bool moves_last) {
        constexpr Squares rim = column_a | column_h | top_and_bottom;
        const auto size = [](Squares squares) { return static_cast<float>(count(squares)); };
        const Squares empty = ~(discs | others);
        const Squares risky = around(corners & empty);  // they may open a corner to the opponent
        return {
            std::sqrt(size(moves & ~risky)),  // the first few safe moves matter most
            size(discs & around(empty)),
            size(empty & around(others)),
            size(discs & corners),
            size(moves & corners),
            size(discs & risky & ~rim),
            size(discs & risky & rim),
            size(discs & rim),
            (discs & corners) == 0 ? 0 : size(stable(discs, empty)),  // without a corner there are hardly any
            size(discs),
            moves_last ? 1.0F : 0.0F,
        };
    }
};

}  // namespace othello
