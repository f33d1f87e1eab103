#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <gameframe/search/mcts/iguide.hpp>
#include <gameframe/search/mcts/move_weights.hpp>
#include <gameframe/search/mcts/observer.hpp>
#include <gameframe/search/mcts/simulator.hpp>

namespace gameframe::mcts {

/// For games in which every seat sees everything. A node then stands for one position and the one line
/// that led to it, so it can be proven, even by a draw by repetition.
template <class State>
class OpenSimulator final : public Simulator<State> {
    using Base = Simulator<State>;
    using Base::exploration, Base::leaf, Base::moves, Base::path, Base::random, Base::root, Base::spread,
        Base::tree;
    using typename Base::Move;

public:
    /// Without a `guide`, it chooses by UCB1 and plays out at random. A tree must keep to one or the other.
    OpenSimulator(const Job& job, Tree& grown, IGuide* guide, Random seeded)
        : Base(job, grown, seeded),
          guide_(guide),
          expansion_threshold_(guide != nullptr           ? 8
                               : job.evaluator != nullptr ? 1
                                                          : 2) {
        if (guided()) guide_->restart();
        leaf.calibrate(root);
        tree.root().proof = Proof::none;
        if (tree.root().child_count == 0) expand(tree.root(), root);
        if (!path.prove(root.turn(), exploration)) path.choose_favorite(tree.root(), exploration);
    }

    void simulate() override {
        if constexpr (can_be_guided)
            if (guided()) return guide_->learn(walk<true>());
        walk<false>();
    }

private:
    static constexpr bool move_fits = sizeof(Move) <= sizeof(Node::move);
    static constexpr bool by_hand = std::is_same_v<State, BoardState>;
    static constexpr bool can_be_guided = by_hand || !HasChance<State>;
    static constexpr bool draws_quickly = HasRandomMove<State> && !by_hand;

    enum class Growth : std::uint8_t { none, plain, with_endings };

    bool guided() const { return can_be_guided && guide_ != nullptr; }

    /// One simulation, and what it came to.
    template <bool with_guide>
    Points walk() {
        State state = root;
        this->restart();
        if constexpr (with_guide) guide_->restart();
        for (Node* node = &tree.root(); !path.at_depth_limit();) {
            const Seat mover = state.turn();
            if (node->child_count == 0) {
                const Growth growth = node->visits < expansion_threshold_ || leaf.outcome(state)
                                          ? Growth::none
                                          : expand(*node, state);
                if (growth == Growth::none) break;
                if (growth == Growth::with_endings && path.prove(mover, exploration))
                    return tree.result(node->proof).points;
            }
            const bool chance = HasChance<State> && mover == Seat::chance;
            Node* child = chance ? &roll(*node) : &favorite<with_guide>(*node);
            if (child->proven()) {
                // The path so far earns the result. Only another move can teach the simulation anything.
                const Proof result = child->proof;
                child = chance ? nullptr : best_unproven<with_guide>(*node);
                if (child == nullptr) return reward<with_guide>(tree.result(result).points);
                path.assure(result);
            }
            play<with_guide>(state, *node, *child, chance);
            leaf.repetitions().push(state);
            path.add(*child, mover);
            node = child;
        }
        const Points points = judge<with_guide>(state);
        this->observe(points);
        return reward<with_guide>(points);
    }

    template <bool with_guide>
    Points judge(State& state) {
        if constexpr (with_guide)
            return leaf(state, [this](State& on) { apply_move(on, guided_move(on)); });
        else
            return leaf(state, random);
    }

    template <bool with_guide>
    Points reward(const Points& points) {
        path.reward(points, with_guide ? nullptr : &exploration);
        return points;
    }

    /// The guide's choice among all the legal moves, or among a few that are drawn from them.
    Move guided_move(const State& state) {
        const std::size_t wanted = guide_->candidates();
        if (draws_quickly && wanted < MoveWeights::most_moves) {
            moves.clear();
            while (moves.size() < wanted) moves.push_back(draw_move(state, random, moves));
        } else {
            list_moves(state, moves);
            for (std::size_t index = 0; index < wanted && wanted < moves.size(); ++index)
                std::swap(moves[index],
                          moves[index + random.below(static_cast<std::uint32_t>(moves.size() - index))]);
        }
        return moves[guide_->choose(state.turn(), names_of(std::min(wanted, moves.size())), random)];
    }

    /// Of the first `count` of `moves`.
    IGuide::Names names_of(std::size_t count) {
        if (names_.size() < count) names_.resize(count);
        for (std::size_t index = 0; index < count; ++index) names_[index] = name_of(moves[index]);
        return {names_.data(), count};
    }

    void introduce(std::span<Node> children, const State& state) {
        priorities_.clear();
        if constexpr (HasPriority<State>)
            for (const Move& move : moves) priorities_.push_back(state.priority(move));
        guide_->introduce(children, state.turn(), names_of(moves.size()), priorities_, random);
    }

    /// Looks one move ahead as it goes, so that no win in one is left to luck.
    [[gnu::noinline]] Growth expand(Node& node, const State& state) {
        list_moves(state, moves);
        if (!this->add_children(node, state, moves)) return Growth::none;
        const auto children = tree.children(node);
        Growth growth = Growth::plain;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const Move move = moves[index];
            Node& child = children[index];
            if constexpr (move_fits) std::memcpy(&child.move, &move, sizeof(Move));
            if constexpr (HasChance<State>)
                if (state.turn() == Seat::chance)
                    child.move = static_cast<std::uint64_t>(state.chance_weight(move));
            if (const auto outcome = outcome_after(state, move)) {
                note_ending(child, state.turn(), leaf.ending(*outcome));
                growth = Growth::with_endings;
            }
        }
        if (guided()) introduce(children, state);
        node.favorite = static_cast<std::uint8_t>(most_promising(children, exploration(0)));
        return growth;
    }

    std::optional<Outcome> outcome_after(const State& state, const Move& move) {
        const State next = after(state, move);
        leaf.repetitions().push(next);
        const std::optional<Outcome> outcome = leaf.outcome(next);
        leaf.repetitions().pop();
        return outcome;
    }

    void note_ending(Node& child, Seat mover, const Points& points) {
        path.prove_ending(child, mover, points);
        if (leaf.goal() == Goal::win) return;
        spread.widen(points);
        exploration.scale_to(spread);
    }

    template <bool with_guide>
    Node* best_unproven(const Node& node) const {
        return with_guide ? guide_->select(tree.children(node), true)
                          : most_promising_unproven(tree.children(node), exploration(node.visits));
    }

    template <bool with_guide>
    Node& favorite(const Node& node) const {
        const auto children = tree.children(node);
        if constexpr (with_guide) return *guide_->select(children, false);
        return children[children.size() <= 256 ? node.favorite
                                               : most_promising(children, exploration(node.visits))];
    }

    /// Steps of the golden ratio spread a node's visits over its outcomes more evenly than dice would.
    Node& roll(const Node& node) {
        const std::uint64_t place = mix(salt_ + node.first_child) + node.visits * 0x9e3779b97f4a7c15;
        const auto children = tree.children(node);
        double left = 0;
        for (const Node& child : children) left += static_cast<double>(child.move);
        left *= static_cast<double>(place >> 11) * 0x1p-53;
        std::size_t index = 0;
        while (index + 1 < children.size() && (left -= static_cast<double>(children[index].move)) >= 0)
            ++index;
        return children[index];
    }

    template <bool with_guide>
    void play(State& state, const Node& parent, const Node& child, [[maybe_unused]] bool chance) {
        if constexpr (move_fits && !with_guide) {
            if (!chance) {
                std::array<std::byte, sizeof(Move)> bytes{};
                std::memcpy(bytes.data(), &child.move, sizeof(Move));
                apply_move(state, std::bit_cast<Move>(bytes));
                return;
            }
        }
        list_moves(state, moves);
        const Move& move = moves[static_cast<std::size_t>(&child - tree.children(parent).data())];
        if constexpr (with_guide) guide_->descend(tree.children(parent), state.turn(), name_of(move));
        apply_move(state, move);
    }

    IGuide* guide_;
    std::vector<std::uint64_t> names_;
    std::vector<int> priorities_;
    /// The visits at which a node gets its children. A second random game costs less than they do, and halves
    /// the tree; a second look by an evaluator would tell nothing new. A guide learns from playouts
    /// without needing children.
    std::uint32_t expansion_threshold_;
    std::uint64_t salt_ = random.next();
};

}  // namespace gameframe::mcts
