#pragma once

#include <limits>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "equilibrium/tree_solver.hpp"

namespace gameframe::cfr {

/// A strategy as a player holds it.
struct Finding {
    MixedStrategy strategy;
    std::optional<double> exploitability;
    double stake = 0;  ///< The most that a seat can win or lose, if that is known.
};

/// The work that players put into one game's equilibrium, a move at a time. Several threads may share it.
class Study {
public:
    static constexpr double any_nodes = std::numeric_limits<double>::max();

    Study(DealFunction deal, Bytes memory) : deal_(std::move(deal)), memory_(memory) {}

    /// Works on within the turn's limits, unless the work is done or the tree has more than `most_nodes`.
    /// Returns the best strategy so far, which may be null.
    std::shared_ptr<const Finding> work(const Turn& turn, double most_nodes = any_nodes);

    /// The same study with no work done.
    std::shared_ptr<Study> afresh() const { return std::make_shared<Study>(deal_, memory_); }

    /// Why the tree cannot be stored, if that shows at a glance or has been found since. Otherwise it is
    /// empty.
    std::string obstacle();

private:
    void begin(double most_nodes, const Limits& limits);
    void give_up(double most_nodes, const Error& error);

    DealFunction deal_;
    Bytes memory_;
    std::mutex working_;
    std::unique_ptr<TreeSolver> solver_;
    TreeSolver::Goal goal_;
    bool done_ = false;
    double refused_nodes_ = 0;
    std::string obstacle_;

    std::mutex publishing_;
    std::shared_ptr<const Finding> finding_;
};

/// The last few studies, so that a player that is built for each game or move need not start afresh.
class Studies {
public:
    std::shared_ptr<Study> named(const std::string& name, const DealFunction& deal, Bytes memory);

private:
    std::mutex mutex_;
    std::list<std::pair<std::string, std::shared_ptr<Study>>> latest_first_;
};

}  // namespace gameframe::cfr
