#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_set>

#include "search/retrograde/graph.hpp"
#include "search/retrograde/watch.hpp"

namespace gameframe::retrograde {

/// Gives a node the values of its chosen move, which its mark names, or chance's mean. Returns the largest
/// change, as a share of any value above 1.
inline double follow_choice(Graph& graph, NodeId id) {
    const Node& node = graph.nodes[id];
    const std::span<const Edge> moves = graph.edges_of(id);
    double change = 0;
    for (Side side = 0; side < graph.sides_valued(); ++side) {
        const double value =
            node.side == chance_side ? graph.mean(moves, side) : graph.value(moves[node.mark].to, side);
        double& kept = graph.values_of(id)[side];
        change = std::max(change, std::abs(value - kept) / std::max(1.0, std::abs(value)));
        kept = value;
    }
    return change;
}

/// Settles a component with cycles among more than two sides. It looks for a move in each position such that
/// no side gains by playing others. Such moves need not exist.
class PolicyIteration {
public:
    PolicyIteration(Graph& graph, std::span<const NodeId> ids) : graph_(&graph), ids_(ids) {}

    /// Returns the number of sweeps. @throws Unsupported if the sides keep changing their minds.
    std::uint64_t run(Watch& watch) {
        for (const NodeId id : ids_) graph_->nodes[id].mark = 0;
        // Choosing while the values are still rough gets close at little cost.
        for (; sweeps_ < rough_sweeps; ++sweeps_) improve(watch);
        for (std::size_t round = 0; round < most_rounds; ++round) {
            evaluate(watch);
            if (!improve(watch) && !stall(watch)) return sweeps_;
        }
        throw Unsupported(
            "no stable play was found: among more than two sides, each one's best reply may keep changing "
            "the "
            "others'; use the player 'hard'");
    }

private:
    using Trap = std::unordered_set<NodeId>;

    static constexpr std::uint64_t rough_sweeps = 16;
    static constexpr std::size_t most_rounds = 200;

    /// From 0, so that endless play is worth that.
    void evaluate(Watch& watch) {
        for (const NodeId id : ids_) std::ranges::fill(graph_->values_of(id), 0.0);
        for (double change = 1; change > 1e-14; ++sweeps_) {
            change = 0;
            for (const NodeId id : ids_) {
                change = std::max(change, follow_choice(*graph_, id));
                watch.work(1);
            }
        }
    }

    /// Whether any side found a better move.
    bool improve(Watch& watch) {
        bool changed = false;
        for (const NodeId id : ids_) {
            Node& node = graph_->nodes[id];
            if (node.side != chance_side) {
                const std::span<const Edge> moves = graph_->edges_of(id);
                const std::uint32_t best = graph_->best(moves, node.side);
                const double offered = graph_->value(moves[best].to, node.side);
                const double held = graph_->value(moves[node.mark].to, node.side);
                if (offered > held && !tied(offered, held)) node.mark = best, changed = true;
            }
            follow_choice(*graph_, id);
            watch.work(1);
        }
        return changed;
    }

    /// Whether any side found that it can keep play going for ever, where it now loses. No single move shows
    /// that gain, since the next position is worth as little.
    bool stall(Watch& watch) {
        for (Side side = 0; side < graph_->sides_valued(); ++side) {
            const Trap trap = losing_trap(side, watch);
            for (const NodeId id : trap)
                if (graph_->nodes[id].side == side) graph_->nodes[id].mark = first_move_within(trap, id);
            if (!trap.empty()) return true;
        }
        return false;
    }

    /// The positions where `side` expects a loss, and among which it can stay whatever chance does.
    Trap losing_trap(Side side, Watch& watch) const {
        Trap trap;
        for (const NodeId id : ids_)
            if (graph_->value(id, side) < 0 && !tied(graph_->value(id, side), 0)) trap.insert(id);
        for (std::size_t before = 0; trap.size() != before; watch.work(ids_.size())) {
            before = trap.size();
            for (const NodeId id : ids_)
                if (trap.contains(id) && !can_stay(trap, id, side)) trap.erase(id);
        }
        return trap;
    }

    bool can_stay(const Trap& trap, NodeId id, Side side) const {
        const Node& node = graph_->nodes[id];
        const std::span<const Edge> moves = graph_->edges_of(id);
        if (node.side == side) return first_move_within(trap, id) < moves.size();
        if (node.side != chance_side) return trap.contains(moves[node.mark].to);
        return std::ranges::all_of(moves, [&trap](const Edge& move) { return trap.contains(move.to); });
    }

    /// The number of moves, if there is none.
    std::uint32_t first_move_within(const Trap& trap, NodeId id) const {
        const std::span<const Edge> moves = graph_->edges_of(id);
        const auto stays = [&trap](const Edge& move) { return trap.contains(move.to); };
        return static_cast<std::uint32_t>(std::ranges::find_if(moves, stays) - moves.begin());
    }

    Graph* graph_;
    std::span<const NodeId> ids_;
    std::uint64_t sweeps_ = 0;
};

}  // namespace gameframe::retrograde
