#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "search/retrograde/atlas.hpp"
#include "search/retrograde/components.hpp"
#include "search/retrograde/interval_iteration.hpp"
#include "search/retrograde/policy_iteration.hpp"

namespace gameframe::retrograde {

/// Gives values to the nodes that a Walk has added, each component by the method that suits it.
class Settling {
public:
    /// `repeats`: the game draws by repetition.
    Settling(Atlas& atlas, const Stakes& stakes, bool repeats, Watch& watch)
        : atlas_(&atlas), graph_(&atlas.graph), stakes_(&stakes), repeats_(repeats), watch_(&watch) {}

    /// Adds to `settled` as it goes. @throws Stopped, Full, or Unsupported if the cycles have no value.
    void from(NodeId first, std::uint64_t& settled) {
        for_each_component(*graph_, first, [&](std::span<const NodeId> ids) {
            const NodeId id = ids.front();
            const bool cycles = ids.size() > 1 || std::ranges::count(graph_->edges_of(id), id, &Edge::to) > 0;
            const std::uint64_t sweeps = cycles ? settle_cycles(ids) : settle_one(id);
            atlas_->sweeps = std::max(atlas_->sweeps, sweeps);
            settled += ids.size();
            watch_->work(ids.size());
        });
    }

private:
    // Each of these returns the number of sweeps that it took.

    std::uint64_t settle_one(NodeId id) {
        Node& node = graph_->nodes[id];
        const std::span<const Edge> moves = graph_->edges_of(id);
        node.mark = node.side == chance_side ? 0 : graph_->best(moves, node.side);
        node.plies = graph_->nodes[moves[node.mark].to].plies + 1;
        follow_choice(*graph_, id);
        return 1;
    }

    std::uint64_t settle_cycles(std::span<const NodeId> ids) {
        // The fastest win never repeats a position, but chance or a third side may.
        if (repeats_ && !stakes_->has_verdicts())
            throw Unsupported(
                "this game draws by repetition and has chance or more than two sides, so a position's value "
                "depends on how it was reached; use the player 'hard'");
        if (graph_->many_sided()) return PolicyIteration(*graph_, ids).run(*watch_);

        watch_->require(atlas_->bytes() + Subgame::bytes_for(*graph_, ids));
        Subgame game(*graph_, ids);
        const std::uint64_t sweeps = game.has_chance() ? iterate(game, ids) : go_backward(game, ids);
        if (stakes_->has_verdicts() || has_ties(ids))
            Distances(*graph_, ids, game).measure(*watch_);
        else
            for (const NodeId id : ids) graph_->nodes[id].plies = 1;
        return sweeps;
    }

    std::uint64_t iterate(Subgame& game, std::span<const NodeId> ids) {
        IntervalIteration iteration(game);
        const std::uint64_t sweeps = iteration.run(*watch_);
        for (std::uint32_t number = 0; number < ids.size(); ++number)
            graph_->values[ids[number]] = iteration.value(number);
        return sweeps;
    }

    std::uint64_t go_backward(Subgame& game, std::span<const NodeId> ids) {
        for (const Side side : {Side{0}, Side{1}}) {
            const auto keep = [&](std::uint32_t number, double gain) {
                graph_->values[ids[number]] = sign_of(side) * gain;
            };
            for_each_forced_gain(game, side, {}, keep, *watch_);
        }
        return 1;
    }

    /// Whether a seat has two best moves anywhere, of which one might only go round in a circle.
    bool has_ties(std::span<const NodeId> ids) const {
        return std::ranges::any_of(ids, [this](NodeId id) {
            const auto is_best = [&](const Edge& edge) {
                return tied(graph_->values[id], graph_->values[edge.to]);
            };
            return graph_->nodes[id].side != chance_side &&
                   std::ranges::count_if(graph_->edges_of(id), is_best) > 1;
        });
    }

    Atlas* atlas_;
    Graph* graph_;
    const Stakes* stakes_;
    bool repeats_;
    Watch* watch_;
};

}  // namespace gameframe::retrograde
