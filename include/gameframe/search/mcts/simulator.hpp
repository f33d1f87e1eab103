#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include <gameframe/search/mcts/leaf_judge.hpp>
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
          judge(job),
          // An evaluator's verdicts vary less than random games do, so fewer tell moves apart.
          exploration(job.evaluator != nullptr ? 0.35F : 1.0F),
          path(tree, judge.traits().seats, job.turn.limits.depth.value_or(Depth(Path::most_plies))) {}

    static std::uint64_t bits_of(const Move& move) {
        std::uint64_t bits = 0;
        if constexpr (move_fits) std::memcpy(&bits, &move, sizeof(Move));
        return bits;
    }

    /// Unvisited children are tried by priority, and then in random order.
    Node new_child(const State& state, const Move& move, std::uint64_t code) {
        double rank = Node::unvisited + random.fraction();
        if constexpr (HasPriority<State>)
            if (state.turn() != Seat::chance) rank += state.priority(move);
        return {.mean = rank, .move = code};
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
    LeafJudge<State> judge;
    float exploration;
    MoveList<Move> moves;
    Path path;
};

/// For games in which every seat sees everything. A node then stands for one position, and can be proven.
template <class State>
class OpenSimulator final : public Simulator<State> {
    using Base = Simulator<State>;
    using Base::exploration, Base::judge, Base::moves, Base::path, Base::random, Base::root, Base::tree;
    using typename Base::Move;

public:
    OpenSimulator(const Job& job, Tree& grown, Random seeded) : Base(job, grown, seeded) {
        tree.root().proof = Proof::none;
        if (tree.root().child_count == 0) expand(tree.root(), root);
        path.prove(root.turn());
    }

    void simulate() override {
        State state = root;
        path.restart();
        for (Node* node = &tree.root(); node->visits > 0 || node == &tree.root();) {
            if (path.at_depth_limit()) break;
            const Seat mover = state.turn();
            if (node->child_count == 0) {
                const Growth growth = state.outcome() ? Growth::none : expand(*node, state);
                if (growth == Growth::none) break;
                if (growth == Growth::with_endings && path.prove(mover)) return;
            }
            Node* const child =
                HasChance<State> && mover == Seat::chance ? roll(*node, state) : choose(*node);
            if (child == nullptr) return;
            play(state, *node, *child);
            path.add(*child, mover);
            node = child;
        }
        path.reward(judge(std::move(state), random));
    }

private:
    enum class Growth : std::uint8_t { none, plain, with_endings };

    /// Looks one move ahead as it goes, so that no win in one is left to luck.
    [[gnu::noinline]] Growth expand(Node& node, const State& state) {
        list_moves(state, moves);
        Node* child = tree.add_children(node, moves.size());
        if (child == nullptr) return Growth::none;
        Growth growth = Growth::plain;
        for (const Move& move : moves) {
            *child = this->new_child(state, move, Base::bits_of(move));
            if (const auto outcome = after(state, move).outcome()) {
                path.prove_ending(*child, state.turn(), judge.ending(*outcome));
                growth = Growth::with_endings;
            }
            ++child;
        }
        return growth;
    }

    /// If a proven move is the best, the path so far earns its result. The simulation then goes on through
    /// another move, which alone can teach it anything. Null if there is no other.
    Node* choose(const Node& node) {
        const float weight = curiosity(exploration, node.visits);
        Node& child = most_promising(tree.children(node), weight);
        if (!child.proven()) return &child;
        path.reward(tree.result(child.proof));
        return most_promising_unproven(tree.children(node), weight);
    }

    /// Steps of the golden ratio spread a node's visits over its outcomes more evenly than dice would.
    Node* roll(const Node& node, const State& state) {
        const std::uint64_t place = mix(salt_ + node.first_child) + node.visits * 0x9e3779b97f4a7c15;
        list_moves(state, moves);
        Node& child =
            tree.children(node)[this->chance_move(state, static_cast<double>(place >> 11) * 0x1p-53)];
        if (!child.proven()) return &child;
        path.reward(tree.result(child.proof));
        return nullptr;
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

    std::uint64_t salt_ = random.next();
};

}  // namespace gameframe::mcts
