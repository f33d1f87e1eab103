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

    Simulator(const Job& job, Tree& grown, Random seeded)
        : root(state_of<State>(job.board)),
          tree(grown),
          random(seeded),
          leaf(job),
          exploration(exploration_constant()),
          spread(job.teams.seats()),
          path(tree, job.teams, job.goal, job.turn.limits.depth.value_or(Depth(Path::most_plies))) {}

    /// Gives `parent` a child for each of `legal`, to be tried by priority and then in random order. False if
    /// they do not fit.
    bool add_children(Node& parent, [[maybe_unused]] const State& state, const MoveList<Move>& legal) {
        Node* const children = tree.add_children(parent, legal.size());
        if (children == nullptr) return false;
        for (std::size_t index = 0; index < legal.size(); ++index) {
            std::uint64_t order = random.next() >> 19;
            if constexpr (HasPriority<State>) {
                const std::int64_t priority = state.turn() == Seat::chance ? 0 : state.priority(legal[index]);
                order = static_cast<std::uint64_t>(priority - INT32_MIN) << 13 | order >> 32;
            }
            children[index] = Node();
            children[index].mean = unvisited(order);
        }
        return true;
    }

    /// Fits exploration to the points of one more simulation.
    void observe(const Points& points) {
        if (leaf.goal() == Goal::win) return;
        spread.add(points);
        exploration.scale_to(spread);
    }

    /// An evaluator's verdicts vary less than random games do, and so do leads in the same deals, so fewer
    /// tell moves apart.
    float exploration_constant() const {
        if (leaf.has_evaluator()) return 0.35F;
        return leaf.traits().hidden && leaf.goal() != Goal::win ? 0.4F : 0.75F;
    }

    State root;
    Tree& tree;
    Random random;
    LeafEvaluator<State> leaf;
    Exploration exploration;
    Spread spread;
    MoveList<Move> moves;
    Path path;
};

/// For games in which every seat sees everything. A node then stands for one position, and can be proven.
template <class State>
class OpenSimulator final : public Simulator<State> {
    using Base = Simulator<State>;
    using Base::exploration, Base::leaf, Base::moves, Base::path, Base::random, Base::root, Base::spread,
        Base::tree;
    using typename Base::Move;

public:
    OpenSimulator(const Job& job, Tree& grown, Random seeded)
        : Base(job, grown, seeded), expansion_threshold_(job.evaluator != nullptr ? 1 : 2) {
        leaf.calibrate(root);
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
            Node* child = chance ? &roll(*node) : &favorite(*node);
            if (child->proven()) {
                // The path so far earns the result. Only another move can teach the simulation anything.
                const Proof result = child->proof;
                child = chance ? nullptr
                               : most_promising_unproven(tree.children(*node), exploration(node->visits));
                if (child == nullptr) return path.reward(tree.result(result).points, &exploration);
                path.assure(result);
            }
            play(state, *node, *child, chance);
            path.add(*child, mover);
            node = child;
        }
        const Points points = leaf(state, random);
        this->observe(points);
        path.reward(points, &exploration);
    }

private:
    static constexpr bool move_fits = sizeof(Move) <= sizeof(Node::move);

    enum class Growth : std::uint8_t { none, plain, with_endings };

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
            if (const auto outcome = after(state, move).outcome()) {
                note_ending(child, state.turn(), leaf.ending(*outcome));
                growth = Growth::with_endings;
            }
        }
        node.favorite = static_cast<std::uint8_t>(most_promising(children, exploration(0)));
        return growth;
    }

    void note_ending(Node& child, Seat mover, const Points& points) {
        path.prove_ending(child, mover, points);
        if (leaf.goal() == Goal::win) return;
        spread.widen(points);
        exploration.scale_to(spread);
    }

    Node& favorite(const Node& node) const {
        const auto children = tree.children(node);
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

    void play(State& state, const Node& parent, const Node& child, [[maybe_unused]] bool chance) {
        if constexpr (move_fits) {
            if (!chance) {
                std::array<std::byte, sizeof(Move)> bytes{};
                std::memcpy(bytes.data(), &child.move, sizeof(Move));
                apply_move(state, std::bit_cast<Move>(bytes));
                return;
            }
        }
        list_moves(state, moves);
        apply_move(state, moves[static_cast<std::size_t>(&child - tree.children(parent).data())]);
    }

    /// The visits at which a node gets its children. A second random game costs less than they do, and halves
    /// the tree; a second look by an evaluator would tell nothing new.
    std::uint32_t expansion_threshold_;
    std::uint64_t salt_ = random.next();
};

}  // namespace gameframe::mcts
