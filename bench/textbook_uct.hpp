#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include <gameframe/core/state_hooks.hpp>

namespace gameframe::bench {

/// UCT as Kocsis and Szepesvári gave it, for two seats and no chance: a node for each simulation, UCB1 with
/// its constant of sqrt 2, uniform random games, and the most visited move in the end.
template <class State>
class TextbookUct {
public:
    using Move = typename State::Move;

    static Move choose(const State& state, int simulations, Random& random) {
        Node root = node_for(state, {}, random);
        for (int done = 0; done < simulations; ++done) simulate(root, state, random);
        return std::ranges::max_element(root.children, {}, &Node::visits)->move;
    }

private:
    struct Node {
        Move move;
        std::vector<Move> untried;
        std::vector<Node> children{};
        double points = 0;  // for the seat that chose the move
        double visits = 0;
    };

    static Node node_for(const State& state, Move move, Random& random) {
        MoveList<Move> moves;
        if (!state.outcome()) state.moves(moves);
        random.shuffle(moves);
        return {move, {moves.begin(), moves.end()}};
    }

    static Outcome simulate(Node& node, const State& state, Random& random) {
        ++node.visits;
        if (const auto outcome = state.outcome()) return *outcome;
        const bool grows = !node.untried.empty();
        if (grows) {
            node.children.push_back(node_for(after(state, node.untried.back()), node.untried.back(), random));
            node.untried.pop_back();
            node.children.back().visits = 1;
        }
        const auto bound = [log = std::log(node.visits)](const Node& child) {
            return child.points / child.visits + std::sqrt(2 * log / child.visits);
        };
        Node& child = grows ? node.children.back() : *std::ranges::max_element(node.children, {}, bound);
        const State next = after(state, child.move);
        const Outcome outcome = grows ? random_ending(next, random) : simulate(child, next, random);
        child.points += (1 + static_cast<int>(outcome.value(state.turn()))) / 2.0;
        return outcome;
    }

    static Outcome random_ending(State state, Random& random) {
        MoveList<Move> moves;
        while (!state.outcome()) apply_move(state, draw_move(state, random, moves));
        return state.outcome().value();
    }
};

}  // namespace gameframe::bench
