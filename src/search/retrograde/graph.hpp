#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

#include "search/retrograde/column.hpp"

namespace gameframe::retrograde {

using NodeId = std::uint32_t;

/// A seat or team, counted from 0; or `chance_side`.
using Side = std::uint8_t;
inline constexpr Side chance_side = 255;

struct Edge {
    NodeId to;
    std::uint32_t weight;
};

/// A position, or with no edges an ending.
struct Node {
    std::uint32_t first_edge = 0;
    std::uint32_t edge_count = 0;
    /// How far off the end is. It tells a winning move from one that only keeps the win.
    std::uint32_t plies = 0;
    /// Scratch space while it is unsettled. After that, with more than two sides, the edge that is played.
    std::uint32_t mark = 0;
    Side side = 0;
    bool settled = false;
};

/// Whether two values differ by no more than the error of working them out.
inline bool tied(double one, double other) {
    return std::abs(one - other) <= 1e-10 * std::max(1.0, std::abs(one));
}

/// With one or two sides, what turns the first side's value into this side's.
inline double sign_of(Side side) { return side == 1 ? -1 : 1; }

/// A game's positions, the moves between them, and the values of those that are settled.
struct Graph {
    explicit Graph(int sides) : width(sides > 2 ? static_cast<std::size_t>(sides) : 1) {}

    std::size_t
        width;  ///< The values kept for a node: each side's, or the first side's if it tells the rest.
    Column<Node> nodes;
    Column<Edge> edges;
    Column<double> values;

    NodeId size() const { return static_cast<NodeId>(nodes.size()); }
    std::size_t bytes() const { return nodes.bytes() + edges.bytes() + values.bytes(); }
    Side sides_valued() const { return static_cast<Side>(width); }
    bool many_sided() const { return width > 1; }

    NodeId add(const Node& node) {
        nodes.push_back(node);
        for (std::size_t side = 0; side < width; ++side) values.push_back(0);
        return size() - 1;
    }

    std::span<Edge> edges_of(NodeId id) const {
        return edges.slice(nodes[id].first_edge, nodes[id].edge_count);
    }
    std::span<double> values_of(NodeId id) const { return values.slice(id * width, width); }
    double value(NodeId id, Side side) const {
        return many_sided() ? values[id * width + side] : sign_of(side) * values[id];
    }

    /// The mean for `side` of where chance's `moves` lead.
    double mean(std::span<const Edge> moves, Side side) const {
        double sum = 0;
        double weights = 0;
        for (const auto& [to, weight] : moves) sum += weight * value(to, side), weights += weight;
        return sum / weights;
    }

    /// Which of `moves` is best for `side`. Of equals, it is the fastest gain or the slowest loss.
    std::uint32_t best(std::span<const Edge> moves, Side side) const {
        double most = value(moves.front().to, side);
        for (const Edge& move : moves) most = std::max(most, value(move.to, side));
        const Edge* chosen = nullptr;
        for (const Edge& move : moves) {
            if (!tied(most, value(move.to, side))) continue;
            if (chosen == nullptr || (most > 0 ? nodes[move.to].plies < nodes[chosen->to].plies
                                               : nodes[move.to].plies > nodes[chosen->to].plies))
                chosen = &move;
        }
        return static_cast<std::uint32_t>(chosen - moves.data());
    }
};

}  // namespace gameframe::retrograde
