#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "search/retrograde/graph.hpp"

namespace gameframe::retrograde {

/// Gives `settle` each strongly connected component of the unsettled nodes from `first` on, after all those
/// that it leads to, and then marks it settled. Within a component, nodes come after their successors as far
/// as the cycles allow. This is Pearce's form of Tarjan's algorithm, without recursion.
template <class Settle>
void for_each_component(Graph& graph, NodeId first, Settle settle) {
    struct Visit {
        NodeId id;
        std::uint32_t next_edge;
        std::uint32_t number;  // in the order of visits; the node's mark is the least that it leads back to
    };
    Column<Visit> line;
    Column<NodeId> finished;
    std::uint32_t visits = 0;
    const auto enter = [&](NodeId id) { line.push_back({id, 0, graph.nodes[id].mark = ++visits}); };

    const auto leave = [&](const Visit visit) {
        line.pop_back();
        finished.push_back(visit.id);
        if (graph.nodes[visit.id].mark != visit.number) return;
        std::size_t start = finished.size();
        while (start > 0 && graph.nodes[finished[start - 1]].mark >= visit.number) --start;
        const std::span<const NodeId> members = finished.slice(start, finished.size() - start);
        settle(members);
        for (const NodeId member : members) graph.nodes[member].settled = true;
        finished.truncate(start);
    };

    for (NodeId root = first; root < graph.size(); ++root) {
        if (!graph.nodes[root].settled) enter(root);
        while (!line.empty()) {
            Visit& visit = line.back();
            Node& node = graph.nodes[visit.id];
            if (visit.next_edge == node.edge_count) {
                leave(visit);
                continue;
            }
            const NodeId to = graph.edges[node.first_edge + visit.next_edge].to;
            const Node& next = graph.nodes[to];
            if (!next.settled && next.mark == 0) {
                enter(to);  // and come back to this edge
                continue;
            }
            if (!next.settled) node.mark = std::min(node.mark, next.mark);
            ++visit.next_edge;
        }
    }
}

}  // namespace gameframe::retrograde
