#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

#include <gameframe/search/mcts/selection.hpp>

namespace gameframe::mcts {

/// The nodes that one simulation has passed, up which its points and any proof go back to the root.
class Path {
public:
    /// The tree grows no deeper, so that a game with cycles does not make each simulation slower.
    static constexpr int most_plies = 500;

    Path(Tree& tree, int seats, Depth depth)
        : tree_(&tree),
          seats_(seats),
          longest_(static_cast<std::size_t>(std::clamp(depth.plies(), 1, most_plies))) {
        steps_[0] = {&tree.root(), Seat::chance};
    }

    void restart() {
        length_ = 0;
        steps_[0].node = &tree_->root();  // the tree moves as it grows
        steps_[0].assured = Proof::none;
    }
    void add(Node& child, Seat chooser) { steps_[++length_] = {&child, chooser}; }
    bool at_depth_limit() const { return length_ == longest_; }

    /// The path so far earns this result, whatever the rest of the simulation finds.
    void assure(Proof result) { steps_[length_].assured = result; }

    /// Counts a visit to each node. With an `exploration`, each also chooses its next child: here no choice
    /// waits for another, as it would on the way down, so the processor makes them all at once.
    void reward(const Points& found, const Exploration* exploration) {
        const Points* points = &found;
        bool choice_is_due = false;
        for (const Step* step = &steps_[length_];; --step) {
            if (step->assured != Proof::none) points = &tree_->result(step->assured);
            Node& node = *step->node;
            node.visits += node.visits < std::numeric_limits<std::uint32_t>::max() ? 1 : 0;
            const float weight = 1 / static_cast<float>(node.visits);
            node.uncertainty = std::sqrt(weight);
            node.mean += (earned(*points, step->chooser) - node.mean) * weight;
            if (choice_is_due) choose_favorite(node, *exploration);
            if (step == steps_.data()) return;
            choice_is_due = exploration != nullptr && step->chooser != Seat::chance && run_is_over(node);
        }
    }

    void choose_favorite(Node& node, const Exploration& exploration) const {
        if (node.child_count <= 256)
            node.favorite =
                static_cast<std::uint8_t>(most_promising(tree_->children(node), exploration(node.visits)));
    }

    /// Marks a move that ends the game.
    void prove_ending(Node& child, Seat chooser, const Points& points) {
        const Proof proof = tree_->proof_of(points);
        if (proof != Proof::none) settle(child, chooser, proof, 0);
    }

    /// If the last node's children prove it, rewards the path and proves as much of it as follows.
    [[gnu::noinline]] bool prove(Seat mover, const Exploration& exploration) {
        const Node* reason = deciding_child(length_, mover);
        if (reason == nullptr) return false;
        reward(tree_->result(reason->proof), &exploration);
        for (std::size_t ply = length_;; --ply) {
            const Step& step = steps_[ply];
            settle(*step.node, step.chooser, reason->proof, reason->plies + 1);
            if (ply == 0) return true;
            reason = deciding_child(ply - 1, step.chooser);
            if (reason != nullptr) continue;
            choose_favorite(*steps_[ply - 1].node, exploration);
            return true;
        }
    }

private:
    struct Step {
        Node* node;
        Seat chooser;
        Proof assured = Proof::none;
    };

    void settle(Node& node, Seat chooser, Proof proof, int plies) const {
        node.mean = earned(tree_->result(proof), chooser);
        node.uncertainty = 0;
        node.proof = proof;
        node.plies = static_cast<std::uint8_t>(std::min(plies, 255));
    }

    /// The child whose result is sure to be the node's, if there is one. Where chance, or a seat with nothing
    /// at stake, picks among different results, there is none. At the root only the mover's own result
    /// counts.
    [[gnu::noinline]] const Node* deciding_child(std::size_t ply, Seat mover) const {
        const auto children = tree_->children(*steps_[ply].node);
        const Node* const best = best_proven(children);
        if (best == nullptr || takes_at_once(*best, ply)) return best;
        for (const Node& child : children) {
            if (!child.proven()) return nullptr;
            const bool as_likely = mover == Seat::chance || child.mean == best->mean;
            if (ply > 0 && as_likely && child.proof != best->proof) return nullptr;
        }
        return best;
    }

    /// Whether the mover need look at no other move: it wins alone, or, playing alone, can do no better.
    bool takes_at_once(const Node& child, std::size_t ply) const {
        if (seats_ == 1) return child.mean == 1;
        if (child.mean <= even) return false;
        int winners = 0;
        for (const float points : tree_->result(child.proof)) winners += points > even ? 1 : 0;
        return winners == 1 || ply == 0;
    }

    Tree* tree_;
    int seats_;
    std::size_t longest_;
    std::size_t length_ = 0;
    std::array<Step, most_plies + 1> steps_{};
};

}  // namespace gameframe::mcts
