#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include <gameframe/search/mcts/leaf_evaluator.hpp>
#include <gameframe/search/mcts/path.hpp>

namespace gameframe::mcts {

/// Grows one thread's tree. This is all of the search that is compiled against a game's state. Once it is
/// built, the root has a child for each legal move.
class ISimulator {
public:
    virtual ~ISimulator() = default;

    /// Walks down from the root, judges the position at the end, and rewards the moves on the way.
    virtual void simulate() = 0;
};

/// What the simulators for games with and without secrets have in common.
template <class State>
class Simulator : public ISimulator {
protected:
    using Move = typename State::Move;

    static constexpr bool move_fits = sizeof(Move) <= sizeof(Node::move);

    Simulator(const Job& job, Tree& grown, Random seeded)
        : root(state_of<State>(job.board)),
          tree(grown),
          random(seeded),
          leaf(job),
          // An evaluator's verdicts vary less than random games do, so fewer tell moves apart.
          exploration(job.evaluator != nullptr ? 0.35F : 0.75F),
          path(tree, leaf.traits().seats, job.turn.limits.depth.value_or(Depth(Path::most_plies))) {}

    static std::uint64_t bits_of(const Move& move) {
        std::uint64_t bits = 0;
        if constexpr (move_fits) std::memcpy(&bits, &move, sizeof(Move));
        return bits;
    }

    /// Unvisited children are tried by priority, and then in random order.
    Node new_child(const State& state, const Move& move, std::uint64_t code) {
        Node child;
        child.move = code;
        child.mean = Node::unvisited + random.fraction();
        if constexpr (HasPriority<State>)
            if (state.turn() != Seat::chance) child.mean += state.priority(move);
        return child;
    }

    /// The index of one of `moves`, by weight, given a `share` from 0 up to 1.
    std::size_t chance_move([[maybe_unused]] const State& state, [[maybe_unused]] double share) const {
        std::size_t index = 0;
        if constexpr (HasChance<State>) {
            double left = 0;
            for (const Move& move : moves) left += state.chance_weight(move);
            left *= share;
            while (index + 1 < moves.size() && (left -= state.chance_weight(moves[index])) >= 0) ++index;
        }
        return index;
    }

    State root;
    Tree& tree;
    Random random;
    LeafEvaluator<State> leaf;
    Exploration exploration;
    MoveList<Move> moves;
    Path path;
};

/// For games in which every seat sees everything. A node then stands for one position, and can be proven.
template <class State>
class OpenSimulator final : public Simulator<State> {
    using Base = Simulator<State>;
    using Base::exploration, Base::leaf, Base::moves, Base::path, Base::random, Base::root, Base::tree;
    using typename Base::Move;

public:
    OpenSimulator(const Job& job, Tree& grown, Random seeded)
        : Base(job, grown, seeded), expansion_threshold_(job.evaluator != nullptr ? 1 : 2) {
        tree.root().proof = Proof::none;
        if (tree.root().child_count == 0) expand(tree.root(), root);
        if (!path.prove(root.turn(), exploration)) path.choose_favorite(tree.root(), exploration);
    }

    void simulate() override {
        State state = root;
        path.restart();
        for (Node* node = &tree.root(); !path.at_depth_limit();) {
            const Seat mover = state.turn();
            if (node->child_count == 0) {
                const Growth growth = node->visits < expansion_threshold_ || state.outcome()
                                          ? Growth::none
                                          : expand(*node, state);
                if (growth == Growth::none) break;
                if (growth == Growth::with_endings && path.prove(mover, exploration)) return;
            }
            const bool chance = HasChance<State> && mover == Seat::chance;
            Node* child = chance ? &roll(*node, state) : &favorite(*node);
            if (child->proven()) {
                // The path so far earns the result. Only another move can teach the simulation anything.
                const Proof result = child->proof;
                child = chance ? nullptr
                               : most_promising_unproven(tree.children(*node), exploration(node->visits));
                if (child == nullptr) return path.reward(tree.result(result), &exploration);
                path.assure(result);
            }
            play(state, *node, *child);
            path.add(*child, mover);
            node = child;
        }
        path.reward(leaf(state, random), &exploration);
    }

private:
    enum class Growth : std::uint8_t { none, plain, with_endings };

    /// Looks one move ahead as it goes, so that no win in one is left to luck.
    [[gnu::noinline]] Growth expand(Node& node, const State& state) {
        list_moves(state, moves);
        Node* const children = tree.add_children(node, moves.size());
        if (children == nullptr) return Growth::none;
        Growth growth = Growth::plain;
        HighestBound highest(0);
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const Move move = moves[index];
            Node& child = children[index] = this->new_child(state, move, Base::bits_of(move));
            if (const auto outcome = after(state, move).outcome()) {
                path.prove_ending(child, state.turn(), leaf.ending(*outcome));
                growth = Growth::with_endings;
            }
            highest.offer(child, index);
        }
        node.favorite = static_cast<std::uint8_t>(highest.index());
        return growth;
    }

    Node& favorite(const Node& node) const {
        const auto children = tree.children(node);
        return children[children.size() <= 256 ? node.favorite
                                               : most_promising(children, exploration(node.visits))];
    }

    /// Steps of the golden ratio spread a node's visits over its outcomes more evenly than dice would.
    Node& roll(const Node& node, const State& state) {
        const std::uint64_t place = mix(salt_ + node.first_child) + node.visits * 0x9e3779b97f4a7c15;
        list_moves(state, moves);
        return tree.children(node)[this->chance_move(state, static_cast<double>(place >> 11) * 0x1p-53)];
    }

    void play(State& state, [[maybe_unused]] const Node& parent, const Node& child) {
        if constexpr (Base::move_fits) {
            std::array<std::byte, sizeof(Move)> bytes{};
            std::memcpy(bytes.data(), &child.move, sizeof(Move));
            apply_move(state, std::bit_cast<Move>(bytes));
        } else {
            list_moves(state, moves);
            apply_move(state, moves[static_cast<std::size_t>(&child - tree.children(parent).data())]);
        }
    }

    /// The visits at which a node gets its children. A second random game costs less than they do, and halves
    /// the tree; a second look by an evaluator would tell nothing new.
    std::uint32_t expansion_threshold_;
    std::uint64_t salt_ = random.next();
};

}  // namespace gameframe::mcts
