#pragma once

#include <atomic>
#include <cstdint>

#include <gameframe/equilibrium/equilibrium.hpp>
#include <gameframe/search/budget.hpp>

#include "equilibrium/regret_table.hpp"

namespace gameframe::cfr {

/// Monte Carlo CFR, for a game whose tree cannot be stored. Each iteration deals a game for one seat to learn
/// from, and samples the moves of chance and the others. The learner tries all of its own, until that would
/// make the iteration too wide, and from there on it samples those too.
class SampledCfr {
public:
    SampledCfr(DealFunction deal, const EquilibriumQuestion& question, const Resources& resources);

    /// Works until the question's iterations are done, and then is true, or else while the budget lasts.
    bool advance(Budget& budget);

    /// How far the work is, without any values.
    StrategyFigures progress() const;
    /// The average strategy, with the values that it has in sampled games.
    Equilibrium result() const;

private:
    class Iteration;

    DealFunction deal_;
    Seed seed_;
    int threads_;
    std::uint64_t most_iterations_;
    std::unique_ptr<IBoard> example_;
    KeyMaker maker_;
    RegretTable table_;
    std::atomic<std::uint64_t> iterations_ = 0;
};

}  // namespace gameframe::cfr
