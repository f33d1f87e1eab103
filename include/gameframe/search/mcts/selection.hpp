#pragma once

// Which child to simulate next (UCB1), and which to play in the end.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

#include <gameframe/search/mcts/tree.hpp>

namespace gameframe::mcts {

/// How much a child's doubt counts under a parent with `visits`: `exploration` x sqrt(ln visits).
inline float curiosity(float exploration, std::uint64_t visits) {
    // A float's bits rise almost as its logarithm does, and are much quicker to get.
    constexpr float ln_per_step = 0.693147F / (1 << 23);
    const auto count = static_cast<float>(static_cast<std::int64_t>(visits + 1));
    const std::int32_t steps = std::bit_cast<std::int32_t>(count) - std::bit_cast<std::int32_t>(1.0F);
    return exploration * std::sqrt(static_cast<float>(steps) * ln_per_step);
}

/// Finds the child with the highest upper confidence bound. Bounds are never negative, so their bits compare
/// as they do; with the index in the lowest bits, the search needs no branch.
class HighestBound {
public:
    explicit HighestBound(float curiosity) : curiosity_(curiosity) {}

    void offer(const Node& child, std::size_t index) {
        const double bound = child.mean + curiosity_ * child.doubt;
        best_ = std::max(best_, (std::bit_cast<std::uint64_t>(bound) & ~index_bits) | index);
    }

    std::size_t index() const { return best_ & index_bits; }

private:
    static constexpr std::uint64_t index_bits = Node::most_children;

    float curiosity_;
    std::uint64_t best_ = 0;
};

inline Node& most_promising(std::span<Node> children, float curiosity) {
    HighestBound highest(curiosity);
    for (std::size_t index = 0; index < children.size(); ++index) highest.offer(children[index], index);
    return children[highest.index()];
}

/// Null if all are proven.
inline Node* most_promising_unproven(std::span<Node> children, float curiosity) {
    HighestBound highest(curiosity);
    for (std::size_t index = 0; index < children.size(); ++index)
        if (!children[index].proven()) highest.offer(children[index], index);
    Node& child = children[highest.index()];
    return child.proven() ? nullptr : &child;
}

/// The proven child with the most points, and then the quickest win or the longest defence. Null if none.
inline const Node* best_proven(std::span<const Node> children) {
    const Node* best = nullptr;
    for (const Node& child : children) {
        if (!child.proven()) continue;
        if (best == nullptr || child.mean > best->mean ||
            (child.mean == best->mean &&
             (child.mean > even ? child.plies < best->plies : child.plies > best->plies)))
            best = &child;
    }
    return best;
}

/// The index of the child to play: the most visited, unless a proven one is better.
inline std::size_t best_child(std::span<const Node> children) {
    const Node* open = nullptr;
    for (const Node& child : children)
        if (!child.proven() && (open == nullptr || child.visits > open->visits ||
                                (child.visits == open->visits && child.mean > open->mean)))
            open = &child;
    const Node* best = best_proven(children);
    if (open != nullptr &&
        (best == nullptr || best->mean < even || (open->visits > 0 && open->mean > best->mean)))
        best = open;
    return static_cast<std::size_t>(best - children.data());
}

}  // namespace gameframe::mcts
