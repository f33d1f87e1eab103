#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include <gameframe/search/solver/stepper.hpp>

#include "search/retrograde/position_index.hpp"
#include "search/retrograde/stakes.hpp"

namespace gameframe::retrograde {

/// Repetition keys, in order.
using Keys = std::vector<std::vector<std::uint64_t>>;

/// All that is kept from one question to the next: a graph, and the way to find a position in it.
struct Atlas {
    Atlas(const solver::Stepper& stepper, int sides, Keys drawn_positions)
        : graph(sides),
          index(stepper.repetition_words + stepper.key_words,
                stepper.repetition_words > 0 ? stepper.repetition_words : stepper.key_words),
          drawn(std::move(drawn_positions)) {}

    Graph graph;
    PositionIndex index;
    std::map<Payoffs, NodeId> endings;  ///< One node serves all the endings that pay alike.
    Keys drawn;                         ///< The positions that one more visit would draw by repetition.
    std::uint64_t decisions = 0;        ///< The nodes with a seat on turn.
    std::uint64_t sweeps = 0;           ///< The most that any component took.

    std::uint64_t positions() const { return graph.size() - endings.size(); }

    std::size_t bytes() const {
        constexpr std::size_t for_settling = 16;  // on the stacks of the search for components
        constexpr std::size_t for_an_ending = sizeof(Payoffs) + 48;
        return graph.bytes() + index.bytes() + graph.size() * for_settling + endings.size() * for_an_ending;
    }

    NodeId ending(const Payoffs& payoffs) {
        const auto [entry, is_new] = endings.try_emplace(payoffs, graph.size());
        if (is_new)
            std::copy_n(payoffs.begin(), graph.width, graph.values_of(graph.add({.settled = true})).begin());
        return entry->second;
    }

    /// A size to go back to, if a question is not seen through.
    struct Mark {
        NodeId nodes;
        std::size_t edges;
        std::uint64_t decisions;
    };

    Mark mark() const { return {graph.size(), graph.edges.size(), decisions}; }

    void go_back(const Mark& mark) {
        graph.nodes.truncate(mark.nodes);
        graph.values.truncate(mark.nodes * graph.width);
        graph.edges.truncate(mark.edges);
        index.truncate(mark.nodes);
        std::erase_if(endings, [&mark](const auto& entry) { return entry.second >= mark.nodes; });
        decisions = mark.decisions;
    }
};

}  // namespace gameframe::retrograde
