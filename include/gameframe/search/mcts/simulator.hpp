#pragma once

#include <cstddef>
#include <cstdint>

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

    void restart() {
        path.restart();
        leaf.repetitions().rewind();
    }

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

}  // namespace gameframe::mcts
