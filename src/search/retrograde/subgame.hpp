#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

#include "search/retrograde/graph.hpp"

namespace gameframe::retrograde {

/// A component with cycles, of a game with one or two sides, as a compact game of its own. Its members are
/// numbered from 0, and all values are the first side's.
class Subgame {
public:
    struct Member {
        /// What the moves that leave give: the mover's best, or chance's by their probabilities.
        double exit;
        double per_weight;  ///< For chance, the probability of a move of weight 1.
        std::uint32_t first_edge;
        std::uint32_t edge_count;  ///< Of the moves that stay.
        Side side;
        bool has_exit;
    };

    /// The most memory that it and the work on it take.
    static std::size_t bytes_for(const Graph& graph, std::span<const NodeId> ids) {
        constexpr std::size_t scratch = 56;
        std::size_t bytes = ids.size() * (sizeof(Member) + scratch);
        for (const NodeId id : ids) bytes += graph.nodes[id].edge_count * (sizeof(Edge) + sizeof(NodeId));
        return bytes;
    }

    /// Leaves each node's number in its mark.
    Subgame(Graph& graph, std::span<const NodeId> ids) {
        std::size_t edges = 0;
        for (std::uint32_t number = 0; number < ids.size(); ++number) {
            graph.nodes[ids[number]].mark = number;
            edges += graph.nodes[ids[number]].edge_count;
        }
        members_.reserve(ids.size());
        edges_.reserve(edges);
        for (const NodeId id : ids) add(graph, id);
    }

    std::uint32_t size() const { return static_cast<std::uint32_t>(members_.size()); }
    const Member& operator[](std::uint32_t number) const { return members_[number]; }
    std::span<const Edge> edges_of(const Member& member) const {
        return {edges_.data() + member.first_edge, member.edge_count};
    }
    bool has_chance() const { return has_chance_; }
    /// Every value lies between these, since endless play gives 0.
    double least() const { return least_; }
    double most() const { return most_; }

    /// The members with a move to this one, once for each such move.
    std::span<const std::uint32_t> predecessors(std::uint32_t number) {
        if (starts_.empty()) reverse_edges();
        return {predecessors_.data() + starts_[number], starts_[number + 1] - starts_[number]};
    }

private:
    void add(const Graph& graph, NodeId id) {
        const Side side = graph.nodes[id].side;
        double best = -std::numeric_limits<double>::infinity();
        double sum = 0;
        double weights = 0;
        const auto first_edge = static_cast<std::uint32_t>(edges_.size());
        for (const auto& [to, weight] : graph.edges_of(id)) {
            weights += weight;
            if (!graph.nodes[to].settled) {
                edges_.push_back({graph.nodes[to].mark, weight});
                continue;
            }
            const double value = graph.values[to];
            best = std::max(best, sign_of(side) * value);
            sum += weight * value;
            least_ = std::min(least_, value);
            most_ = std::max(most_, value);
        }
        const auto staying = static_cast<std::uint32_t>(edges_.size()) - first_edge;
        members_.push_back({side == chance_side ? sum / weights : sign_of(side) * best, 1 / weights,
                            first_edge, staying, side, staying < graph.nodes[id].edge_count});
        has_chance_ = has_chance_ || side == chance_side;
    }

    void reverse_edges() {
        starts_.assign(members_.size() + 1, 0);
        for (const Edge& edge : edges_) ++starts_[edge.to];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        predecessors_.resize(edges_.size());
        for (std::uint32_t number = 0; number < size(); ++number)
            for (const Edge& edge : edges_of(members_[number])) predecessors_[--starts_[edge.to]] = number;
    }

    std::vector<Member> members_;
    std::vector<Edge> edges_;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> predecessors_;
    bool has_chance_ = false;
    double least_ = 0;
    double most_ = 0;
};

}  // namespace gameframe::retrograde
