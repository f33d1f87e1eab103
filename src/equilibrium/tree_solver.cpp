#include "equilibrium/tree_solver.hpp"

namespace gameframe::cfr {

StrategyFigures figures_of(const TreeBuilder& builder, const Evaluation& evaluation) {
    StrategyFigures figures{.expected = evaluation.expected,
                            .gains = evaluation.gains,
                            .information_sets = builder.information_sets(),
                            .sampled_deals = builder.sampled_deals()};
    if (!evaluation.gains.empty()) figures.exploitability = evaluation.exploitability();
    return figures;
}

bool TreeSolver::advance(const Goal& goal, Budget& budget) {
    if (!cfr_) {
        Budget::Meter meter(budget);
        if (!builder_.advance(meter)) return false;
        cfr_.emplace(builder_.tree());
        measure();
    }
    for (Budget::Meter meter(budget); !reached(goal);) {
        if (!meter.spend()) return false;
        cfr_->iterate();
        if (cfr_->iterations() >= std::min(next_measure_, goal.iterations)) measure();
    }
    return true;
}

bool TreeSolver::reached(const Goal& goal) const {
    return cfr_->iterations() >= goal.iterations ||
           best_evaluation_.exploitability() <= std::max(goal.exploitability, goal.share_of_stake * stake());
}

// This costs as much as an iteration, so it grows rarer as they add up.
void TreeSolver::measure() {
    next_measure_ = cfr_->iterations() + 2 + cfr_->iterations() / 20;
    for (const Profile* profile : {&cfr_->average(), &cfr_->latest()}) {
        Evaluation evaluation = evaluate(builder_.tree(), *profile);
        if (has_strategy() && evaluation.exploitability() >= best_evaluation_.exploitability()) continue;
        best_ = *profile;
        best_evaluation_ = std::move(evaluation);
    }
}

StrategyFigures TreeSolver::figures() const {
    StrategyFigures figures = figures_of(builder_, best_evaluation_);
    figures.iterations = cfr_ ? cfr_->iterations() : 0;
    return figures;
}

}  // namespace gameframe::cfr
