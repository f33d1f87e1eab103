#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include <gameframe/search/mcts/selection.hpp>

namespace gameframe::mcts {

/// The nodes that one simulation has passed, up which its points and any proof go back to the root.
class Path {
public:
    /// The tree grows no deeper, so that a game with cycles does not make each simulation slower.
    static constexpr int most_plies = 500;

    Path(Tree& tree, const Teams& teams, Goal goal, Depth depth)
        : tree_(&tree),
          teams_(teams),
          goal_(goal),
          longest_(static_cast<std::size_t>(std::clamp(depth.plies(), 1, most_plies))) {
        steps_[0] = {&tree.root(), Seat::chance};
    }

    void restart() {
        length_ = 0;
        steps_[0].node = &tree_->root();  // the tree moves as it grows
        steps_[0].assured = Proof::none;
    }
    void add(Node& child, Seat chooser) { steps_[++length_] = {&child, chooser}; }
    std::size_t longest() const { return longest_; }
    bool at_depth_limit() const { return length_ == longest_; }

    /// The path so far earns this result, whatever the rest of the simulation finds.
    void assure(Proof result) { steps_[length_].assured = result; }

    /// Counts a visit to each node. With an `exploration`, each also chooses its next child: here no choice
    /// waits for another, as it would on the way down, so the processor makes them all at once.
    void reward(const Points& found, const Exploration* exploration) {
        const Points* points = &found;
        bool choice_is_due = false;
        for (const Step* step = &steps_[length_];; --step) {
            if (step->assured != Proof::none) points = &tree_->result(step->assured).points;
            Node& node = *step->node;
            node.visits += node.visits < std::numeric_limits<std::uint32_t>::max() ? 1 : 0;
            const float weight = 1 / static_cast<float>(node.visits);
            node.uncertainty = std::sqrt(weight);
            const double worth = earned(*points, step->chooser);
            node.mean = node.visits == 1 ? worth : node.mean + (worth - node.mean) * weight;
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
        const Proof proof = tree_->proof_of({points});
        if (proof != Proof::none) settle(child, chooser, proof, 0);
    }

    /// If the last node's children prove it, rewards the path and proves as much of it as follows.
    [[gnu::noinline]] bool prove(Seat mover, const Exploration& exploration) {
        Reason reason = reason_at(length_, mover);
        if (reason.proof == Proof::none) return false;
        reward(tree_->result(reason.proof).points, &exploration);
        for (std::size_t ply = length_;; --ply) {
            const Step& step = steps_[ply];
            settle(*step.node, step.chooser, reason.proof, reason.plies + 1);
            if (ply == 0) return true;
            reason = reason_at(ply - 1, step.chooser);
            if (reason.proof != Proof::none) continue;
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

    struct Reason {
        Proof proof = Proof::none;
        int plies = 0;
    };

    void settle(Node& node, Seat chooser, Proof proof, int plies) const {
        node.mean = earned(tree_->result(proof).points, chooser);
        node.uncertainty = 0;
        node.proof = proof;
        node.plies = static_cast<std::uint8_t>(std::min(plies, 255));
    }

    /// The result that a node's children prove, if any. Where chance, or a seat with nothing at stake, picks
    /// among different results, there is none, though chance has an expected lead. At the root only the
    /// mover's own result counts.
    [[gnu::noinline]] Reason reason_at(std::size_t ply, Seat mover) const {
        const auto children = tree_->children(*steps_[ply].node);
        const Node* const best = best_proven(children);
        if (best == nullptr) return {};
        if (takes_at_once(*best, mover, ply)) return {best->proof, best->plies};
        bool agreed = true;
        for (const Node& child : children) {
            if (!child.proven()) return {};
            const bool as_likely = mover == Seat::chance || child.mean == best->mean;
            if (ply > 0 && as_likely && child.proof != best->proof) agreed = false;
        }
        if (agreed) return {best->proof, best->plies};
        return {mover == Seat::chance && goal_ != Goal::win ? expectation(children) : Proof::none,
                best->plies};
    }

    [[gnu::cold]] Proof expectation(std::span<const Node> outcomes) const {
        Result result{.sure = false};
        double total = 0;
        for (const Node& outcome : outcomes) {
            const auto weight = static_cast<double>(outcome.move);
            total += weight;
            for (std::size_t seat = 0; seat < max_seats; ++seat)
                result.points[seat] += weight * tree_->result(outcome.proof).points[seat];
        }
        for (double& points : result.points) points /= total;
        return tree_->proof_of(result);
    }

    /// Whether the mover need look at no other move: its side wins alone. A lead can always be larger.
    bool takes_at_once(const Node& child, Seat mover, std::size_t ply) const {
        if (goal_ != Goal::win || child.mean <= even) return false;
        int winners = 0;
        for (const double points : tree_->result(child.proof).points) winners += points > even ? 1 : 0;
        return ply == 0 || winners == std::popcount(teams_.members(mover));
    }

    Tree* tree_;
    Teams teams_;
    Goal goal_;
    std::size_t longest_;
    std::size_t length_ = 0;
    std::array<Step, most_plies + 1> steps_{};
};

}  // namespace gameframe::mcts
