#pragma once

#include <optional>

#include <gameframe/equilibrium/equilibrium.hpp>

#include "equilibrium/cfr.hpp"
#include "equilibrium/tree_builder.hpp"

namespace gameframe::cfr {

/// Stores a game's tree, runs CFR on it, and keeps the least exploitable strategy that it has measured. The
/// work can be left and taken up again.
class TreeSolver {
public:
    struct Goal {
        double exploitability = 0;
        double share_of_stake = 0;  ///< Another exploitability that will do, as a share of `stake`.
        std::uint64_t iterations = ~std::uint64_t{0};
    };

    /// @throws TooLarge, as `advance` does.
    TreeSolver(const DealFunction& deal, TreeSettings settings) : builder_(deal, std::move(settings)) {}

    /// Works until a part of the goal is reached, and then is true, or else for as long as the budget lasts.
    bool advance(const Goal& goal, Budget& budget);

    bool has_strategy() const { return !best_.empty(); }
    MixedStrategy strategy() const { return builder_.strategy_of(best_); }
    StrategyFigures figures() const;
    /// The most that a seat can win or lose.
    double stake() const { return builder_.stake(); }

private:
    bool reached(const Goal& goal) const;
    void measure();

    TreeBuilder builder_;
    std::optional<Cfr> cfr_;
    std::uint64_t next_measure_ = 0;
    Profile best_;
    Evaluation best_evaluation_;
};

/// The figures of a profile on the builder's tree.
StrategyFigures figures_of(const TreeBuilder& builder, const Evaluation& evaluation);

}  // namespace gameframe::cfr
