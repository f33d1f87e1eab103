#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include <gameframe/core/limits.hpp>
#include <gameframe/learn/tuples.hpp>
#include <gameframe/match/openings.hpp>

namespace gameframe::train {

/// The sizes and rates of a run, chosen from the game and the time.
struct Recipe {
    std::shared_ptr<const learn::Tuples> tuples{};
    std::size_t width = 1;
    std::uint64_t simulations = 0;  ///< Of MCTS for each move. With none, self-play looks one move ahead.
    int longest_opening = 0;        ///< Each game starts with up to this many random moves.
    double exploration = 0;         ///< The share of later moves that are random.
    double trace_decay = 0.5;       ///< How much of a position's target comes from later ones.
    double reuse = 1;               ///< How often a position is studied, on average.
    std::size_t remembered =
        1 << 20;      ///< How many of the latest positions are studied. A round has an eighth as many.
    int batch = 256;  ///< Positions for each change of the weights.

    // These come from some random games.
    double usual_moves = 1;  ///< To choose among.
    double usual_length = 1;
    double stake = 0;  ///< The widest lead, if the game is played for points.

    /// Roughly how many positions the model is asked about for one move.
    double work_a_move() const { return usual_moves * static_cast<double>(simulations + 1); }

    /// `effort` is the time that all the threads have together.
    /// @throws Unsupported if the game has no encoding.
    static Recipe choose(const Dealer& deal, Duration effort);
};

}  // namespace gameframe::train
