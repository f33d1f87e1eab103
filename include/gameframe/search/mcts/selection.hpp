#pragma once

// Which child to simulate next (UCB1), and which to play in the end.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>

#include <gameframe/search/mcts/spread.hpp>
#include <gameframe/search/mcts/tree.hpp>
#include <gameframe/support/processor.hpp>

namespace gameframe::mcts {

/// Makes a child's upper confidence bound of its mean and its uncertainty.
struct Optimism {
    double weight = 0;  ///< Of the uncertainty.
    double lift = 0;    ///< Keeps every bound from being negative.
};

/// How much a child's uncertainty counts, by its parent's visits: a constant times sqrt(ln visits). That
/// grows so slowly that one value serves for each doubling.
class Exploration {
public:
    [[gnu::cold]] explicit Exploration(float constant) {
        for (std::size_t bits = 0; bits < by_bits_.size(); ++bits)
            by_bits_[bits] = constant * std::sqrt(static_cast<float>(bits) * std::numbers::ln2_v<float>);
    }

    Optimism operator()(std::uint64_t visits) const {
        return {scale_ * by_bits_[static_cast<std::size_t>(63 - std::countl_zero(visits | 2))], lift_};
    }

    /// For points that do not lie between 0 and 1.
    void scale_to(const Spread& spread) {
        scale_ = spread.width();
        lift_ = 1 - spread.lowest();
    }

private:
    std::array<float, 64> by_bits_{};
    double scale_ = 1;
    double lift_ = 0;
};

/// Finds the child with the highest upper confidence bound. Bounds are never negative, so their bits compare
/// as they do; with the index in the lowest bits, the search needs no branch.
class HighestBound {
public:
    explicit HighestBound(Optimism optimism) : optimism_(optimism) {}

    void offer(const Node& child, std::size_t index, bool eligible = true) {
        const double bound = child.mean + optimism_.lift + optimism_.weight * child.uncertainty;
        const std::uint64_t mask = eligible ? ~index_bits : 0;
        best_ = std::max(best_, (std::bit_cast<std::uint64_t>(bound) & mask) | index);
        keep_scalar(best_);  // these loops are too short to gain from vectors
    }

    std::size_t index() const { return best_ & index_bits; }

private:
    static constexpr std::uint64_t index_bits = Node::most_children;

    Optimism optimism_;
    std::uint64_t best_ = 0;
};

inline std::size_t most_promising(std::span<const Node> children, Optimism optimism) {
    HighestBound highest(optimism);
    for (std::size_t index = 0; index < children.size(); ++index) highest.offer(children[index], index);
    return highest.index();
}

/// Null if all are proven.
inline Node* most_promising_unproven(std::span<Node> children, Optimism optimism) {
    HighestBound highest(optimism);
    for (std::size_t index = 0; index < children.size(); ++index)
        highest.offer(children[index], index, !children[index].proven());
    Node& child = children[highest.index()];
    return child.proven() ? nullptr : &child;
}

/// The index of a child, drawn as often as it has been tried: what its seat does on average. One tried
/// far less than the favourite was only explored, and is left out.
inline std::size_t drawn_by_visits(std::span<const Node> children, Random& random) {
    double most = 0;
    for (const Node& child : children) most = std::max<double>(most, child.visits);
    const auto weight = [most](const Node& child) { return child.visits < most / 4 ? 0.0 : child.visits; };
    double left = 0;
    for (const Node& child : children) left += weight(child);
    left *= random.fraction();
    std::size_t index = 0;
    while (index + 1 < children.size() && (left -= weight(children[index])) >= 0) ++index;
    return index;
}

/// Whether a child has had its run of simulations. A run adds up to an eighth to its visits, as in UCB2.
inline bool run_is_over(const Node& child) {
    return (child.visits & (~0U >> std::countl_zero(child.visits | 1) >> 4)) == 0;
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

/// Of the best proven child and the best other one. Either may be null.
inline const Node* better_of(const Node* proven, const Node* open, Goal goal) {
    // Any hope beats a sure loss, but a small sure deficit beats a large likely one.
    const bool hopeless = proven == nullptr || (goal != Goal::lead && proven->mean < even);
    return open != nullptr && (hopeless || (open->visits > 0 && open->mean > proven->mean)) ? open : proven;
}

/// The index of the child to play: the most visited, unless a proven one is better.
inline std::size_t best_child(std::span<const Node> children, Goal goal) {
    const Node* open = nullptr;
    for (const Node& child : children)
        if (!child.proven() && (open == nullptr || child.visits > open->visits ||
                                (child.visits == open->visits && child.mean > open->mean)))
            open = &child;
    return static_cast<std::size_t>(better_of(best_proven(children), open, goal) - children.data());
}

}  // namespace gameframe::mcts
