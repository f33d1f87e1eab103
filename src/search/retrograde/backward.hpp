#pragma once

// Two passes that go backward through a Subgame from its exits: one for values, and one for distances.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "search/retrograde/subgame.hpp"
#include "search/retrograde/watch.hpp"

namespace gameframe::retrograde {

/// Whether this is the step that takes `missing` to 0, where it stays.
inline bool count_down(std::uint32_t& missing) {
    if (missing == 0) return false;
    return --missing == 0;
}

/// For each member, calls `found(number, gain)` if `side` can force an ending that gains it more than 0.
/// The exits are taken from the best down, and each spreads to the members that can no longer avoid it.
///
/// Where there is chance this gives an upper bound: `side` chooses chance's move, unless its opponent would
/// rather concede `bound(number)`, which is a bound already.
inline void for_each_forced_gain(Subgame& game, Side side, const std::function<double(std::uint32_t)>& bound,
                                 const std::function<void(std::uint32_t, double)>& found, Watch& watch) {
    std::vector<std::pair<double, std::uint32_t>> exits;
    exits.reserve(game.size());
    std::vector<std::uint32_t> missing(game.size());  // what must reach a member before it gains as much
    std::vector<bool> deaf(game.size());              // to its successors, as chance is after the first
    for (std::uint32_t number = 0; number < game.size(); ++number) {
        const Subgame::Member& member = game[number];
        if (member.side == chance_side) {
            deaf[number] = member.has_exit;
            missing[number] = member.has_exit ? 1 : 2;
            exits.emplace_back(bound(number), number);
            continue;
        }
        missing[number] = member.side == side ? 1 : member.edge_count + (member.has_exit ? 1 : 0);
        if (member.has_exit) exits.emplace_back(sign_of(side) * member.exit, number);
    }
    std::erase_if(exits, [](const auto& exit) { return exit.first <= 0; });
    std::sort(exits.begin(), exits.end(), std::greater());

    std::vector<std::uint32_t> gaining;
    const auto reach = [&](std::uint32_t number) {
        if (count_down(missing[number])) gaining.push_back(number);
    };
    for (const auto& [gain, start] : exits) {
        for (reach(start); !gaining.empty(); watch.work(1)) {
            const std::uint32_t number = gaining.back();
            gaining.pop_back();
            found(number, gain);
            for (const std::uint32_t before : game.predecessors(number)) {
                if (!deaf[before]) reach(before);
                if (game[before].side == chance_side) deaf[before] = true;
            }
        }
    }
}

/// Sets the plies of the nodes in `game`, whose values are known. Among its best moves, the side that is
/// ahead takes the shortest way out, and the other the longest. Chance takes the shortest, as in time it
/// will.
class Distances {
public:
    Distances(Graph& graph, std::span<const NodeId> ids, Subgame& game)
        : graph_(&graph), ids_(ids), game_(&game), missing_(ids.size()) {}

    void measure(Watch& watch) {
        arrivals_.reserve(ids_.size());
        for (std::uint32_t number = 0; number < ids_.size(); ++number) prepare(number);
        std::sort(arrivals_.begin(), arrivals_.end());

        // The members in `measured_` come in order of distance too, so the two lists are merged.
        auto arrival = arrivals_.begin();
        for (std::size_t next = 0; next < measured_.size() || arrival != arrivals_.end(); watch.work(1)) {
            if (next == measured_.size() ||
                (arrival != arrivals_.end() && arrival->first < node(measured_[next]).plies)) {
                reach(arrival->second, arrival->first);
                ++arrival;
                continue;
            }
            const std::uint32_t number = measured_[next++];
            for (const std::uint32_t before : game_->predecessors(number))
                if (may_play(ids_[before], ids_[number])) reach(before, node(number).plies);
        }
    }

private:
    static constexpr std::uint32_t far = std::numeric_limits<std::int32_t>::max();

    Node& node(std::uint32_t number) const { return graph_->nodes[ids_[number]]; }

    bool may_play(NodeId from, NodeId to) const {
        return graph_->nodes[from].side == chance_side || tied(graph_->values[from], graph_->values[to]);
    }

    void prepare(std::uint32_t number) {
        const NodeId id = ids_[number];
        if (tied(graph_->values[id], 0)) {  // nobody needs it to end
            node(number).plies = 0;
            measured_.push_back(number);
            return;
        }
        const bool hurries = node(number).side == chance_side || graph_->value(id, node(number).side) > 0;
        std::uint32_t staying = 0;
        std::optional<std::uint32_t> way_out;
        for (const Edge& edge : graph_->edges_of(id)) {
            if (!may_play(id, edge.to)) continue;
            const Node& next = graph_->nodes[edge.to];
            if (!next.settled)
                ++staying;
            else if (!way_out || (next.plies < *way_out) == hurries)
                way_out = next.plies;
        }
        if (way_out) arrivals_.emplace_back(*way_out, number);
        missing_[number] = hurries ? 1 : staying + (way_out ? 1 : 0);
        node(number).plies = far;
    }

    void reach(std::uint32_t number, std::uint32_t plies) {
        if (!count_down(missing_[number])) return;
        node(number).plies = plies + 1;
        measured_.push_back(number);
    }

    Graph* graph_;
    std::span<const NodeId> ids_;
    Subgame* game_;
    std::vector<std::uint32_t> missing_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> arrivals_;  // an exit's plies, and its member
    std::vector<std::uint32_t> measured_;
};

}  // namespace gameframe::retrograde
