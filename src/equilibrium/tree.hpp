#pragma once

#include <cstdint>
#include <vector>

namespace gameframe::cfr {

/// A seat's own choices from the start up to some point, by number. 0 is none yet.
using Sequence = std::uint32_t;

/// One seat's part of a game in sequence form.
struct SeatTree {
    /// An information set. Its moves end the sequences from `first` up to `end`.
    struct Choice {
        Sequence parent;
        Sequence first;
        Sequence end;
    };

    std::vector<Choice> choices;  ///< Each comes after that of its parent.
    /// For each way in which the game may end, the seat's sequence, and its payoff times the odds of chance.
    std::vector<Sequence> leaves;
    std::vector<double> payoffs;

    Sequence sequences() const { return choices.empty() ? 1 : choices.back().end; }
};

using Tree = std::vector<SeatTree>;

/// For each seat and sequence, the probability that the seat makes all those choices.
using Profile = std::vector<std::vector<double>>;

}  // namespace gameframe::cfr
