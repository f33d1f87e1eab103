#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include <gameframe/core/limits.hpp>
#include <gameframe/search/mcts/points.hpp>
#include <gameframe/support/zeroed_array.hpp>

namespace gameframe::mcts {

/// Names one of a tree's results. It is what a node that is proven will come to.
enum class Proof : std::uint8_t { none };

/// "All moves as first": the results of the simulations that passed a node and played a move at any time
/// after.
struct Amaf {
    float mean;
    std::uint16_t count;
    std::uint16_t code;  ///< Stands for the move and its seat.
};

/// A move, and what is known of the position after it. Its children lie side by side, in the order in which
/// the game lists their moves.
struct Node {
    static constexpr std::size_t most_children = std::numeric_limits<std::uint16_t>::max();

    double mean = 0;  ///< Points for the seat that chose the move. It starts as `unvisited` says.
    union {
        std::uint64_t move = 0;  ///< The move itself if it fits, or the weight of a move of chance.
        Amaf amaf;               ///< Instead, in a tree that is grown with a guide.
        float prior;             ///< Or with a model: how likely the move is to be the best.
    };
    float uncertainty = 0;  ///< 1 / sqrt(visits), or 0 once proven.
    std::uint32_t visits = 0;
    std::uint32_t first_child = 0;
    std::uint16_t child_count = 0;
    Proof proof = Proof::none;
    union {
        std::uint8_t plies = 0;  ///< Once proven: the length of the proof, up to 255.
        std::uint8_t favorite;   ///< Until then: the child to simulate next, unless there are over 256.
    };

    bool proven() const { return proof != Proof::none; }
};
static_assert(sizeof(Node) == 32);

/// A mean above any that a visited node can have, which ranks a new node by `order`, of 45 bits. It keeps
/// clear of the lowest 16, where HighestBound puts an index.
inline double unvisited(std::uint64_t order) {
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(0x1p512) + (order << 16));
}

/// What a proven position comes to.
struct Result {
    Points points{};
    bool sure = true;  ///< Otherwise chance has a say, and the points are the exact expectation.

    bool operator==(const Result&) const = default;
};

/// One thread's nodes, which take memory as they need it, up to a cap. A fifth of that is for `keep`.
class alignas(64) Tree {
public:
    /// The memory that a tree needs for a root with this many moves.
    static constexpr Bytes least_memory(std::size_t moves) {
        return Bytes(std::max<std::size_t>(16, (moves + 8) * sizeof(Node) * 5 / 4 / 1024 + 1) * 1024);
    }

    [[gnu::cold]] explicit Tree(Bytes memory)
        : most_nodes_(std::min<std::size_t>(memory.count() / sizeof(Node), not_copied) / 5 * 4),
          nodes_(std::min(most_nodes_, 2 * headroom)),
          spare_(std::min(most_kept(), nodes_.size())) {
        nodes_.prefer_huge_pages();
        spare_.prefer_huge_pages();
    }

    Node& root() const { return nodes_[0]; }
    std::span<Node> children(const Node& node) const { return children(node.first_child, node.child_count); }
    std::span<Node> children(std::uint32_t first, std::size_t count) const { return {&nodes_[first], count}; }
    /// The part of the cap that is free for other uses in a search that never calls `keep`.
    Bytes spare_memory() const { return Bytes(most_kept() * sizeof(Node)); }
    /// The most nodes that `keep` can keep.
    std::size_t most_kept() const { return most_nodes_ / 4; }
    /// Whether `keep` would make room that was missed, without losing the root's children.
    bool crowded() const { return crowded_ && root().child_count < most_kept(); }

    /// What playouts have learnt. It holds in any position, so `clear` leaves it.
    std::vector<float>& move_weights() { return move_weights_; }

    /// Makes room for another simulation, if the cap and the system allow. It may move every node.
    void make_room() {
        if (used_ + headroom > nodes_.size() && nodes_.size() < most_nodes_) grow();
    }

    void clear() {
        root() = {};
        used_ = 1;
        crowded_ = false;
        results_.clear();
    }

    /// Gives `parent` its children, which the caller must fill in. Null if there is no room.
    Node* add_children(Node& parent, std::size_t count) {
        if (count > Node::most_children) return nullptr;
        if (used_ + count > nodes_.size()) {
            crowded_ = used_ > nodes_.size() / 2;
            return nullptr;
        }
        Node* const added = &nodes_[used_];
        parent.first_child = static_cast<std::uint32_t>(used_);
        parent.child_count = static_cast<std::uint16_t>(count);
        used_ += count;
        return added;
    }

    /// Makes `top` the root, and keeps up to `most` nodes under it: the children of the most visited. A node
    /// that loses its children keeps its own figures and proof.
    [[gnu::noinline]] void keep(const Node& top, std::size_t most) {
        most = std::min(most, most_kept());
        spare_[0] = top;
        spare_[0].first_child |= not_copied;
        std::size_t kept = 1;
        for (std::uint32_t least_visits = top.visits; least_visits > 0; least_visits /= 2)
            if (!copy_children(least_visits, most, kept)) break;
        for (std::size_t index = 0; index < kept; ++index) {
            Node& node = nodes_[index] = spare_[index];
            if (node.first_child >= not_copied) node.first_child = node.child_count = 0;
        }
        used_ = kept;
        crowded_ = false;
    }

    /// The name of a result. A tree names the first 255 that it meets, and proves nothing with any others.
    Proof proof_of(const Result& result) {
        const auto index =
            static_cast<std::size_t>(std::find(results_.begin(), results_.end(), result) - results_.begin());
        if (index == std::numeric_limits<std::uint8_t>::max()) return Proof::none;
        if (index == results_.size()) results_.push_back(result);
        return static_cast<Proof>(index + 1);
    }

    const Result& result(Proof proof) const { return results_[static_cast<std::size_t>(proof) - 1]; }

private:
    /// Marks a `first_child` in the spare nodes that still points into the old tree.
    static constexpr std::uint32_t not_copied = 1U << 31;

    /// Enough for the children of any node.
    static constexpr std::size_t headroom = Node::most_children + 1;

    /// Doubles the room. If the system refuses, what there is becomes the cap.
    [[gnu::cold, gnu::noinline]] void grow() {
        const std::size_t wanted = std::min(most_nodes_, 2 * nodes_.size());
        if (spare_.grow(std::min(most_kept(), wanted)) && nodes_.grow(wanted))
            crowded_ = false;
        else
            most_nodes_ = nodes_.size();
    }

    /// False once the children of some node do not fit.
    bool copy_children(std::uint32_t least_visits, std::size_t most, std::size_t& kept) {
        for (std::size_t index = 0; index < kept; ++index) {
            Node& node = spare_[index];
            if (node.first_child < not_copied || node.visits < least_visits) continue;
            if (kept + node.child_count > most) return false;
            const Node* const old = &nodes_[node.first_child - not_copied];
            node.first_child = static_cast<std::uint32_t>(kept);
            for (const Node& child : std::span(old, node.child_count)) {
                spare_[kept] = child;
                spare_[kept++].first_child |= not_copied;
            }
        }
        return true;
    }

    std::size_t most_nodes_;
    ZeroedArray<Node> nodes_;
    ZeroedArray<Node> spare_;
    std::size_t used_ = 1;
    bool crowded_ = false;
    std::vector<Result> results_;
    std::vector<float> move_weights_;
};

}  // namespace gameframe::mcts
