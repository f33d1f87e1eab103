#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include <gameframe/core/state_hooks.hpp>

namespace gameframe::bench {

/// MC-RAVE as Gelly and Silver gave it, for two seats that fill cells: all-moves-as-first figures at each
/// node, their schedule of least squared error, uniform random games, and the most visited move in the end.
template <class State>
class TextbookRave {
public:
    using Move = typename State::Move;

    double bias = 0.0003;    ///< Their 4 b^2.
    double exploration = 0;  ///< UCB1's constant.

    /// Simulates until `done()`.
    Move choose(const State& state, const auto& done, Random& random) {
        Node root;
        do simulate(root, state, random);
        while (!done());
        return std::ranges::max_element(root.children, {}, &Node::visits)->move;
    }

private:
    struct Node {
        Move move{};
        double points = 0;  // for the seat that chose the move
        double visits = 0;
        double amaf_points = 1;  // an even prior of two games
        double amaf_visits = 2;
        std::vector<Node> children{};
    };

    Outcome simulate(Node& node, const State& state, Random& random) {
        ++node.visits;
        if (state.outcome()) return random_ending(state, random);
        const bool grows = node.children.empty();
        if (grows) {
            list_moves(state, moves_);
            random.shuffle(moves_);
            node.children.reserve(moves_.size());
            for (const Move& move : moves_) node.children.push_back({move});
        }
        Node& child = best_child(node);
        const State next = after(state, child.move);
        const bool is_new = child.visits == 0;
        const Outcome outcome = is_new ? random_ending(next, random) : simulate(child, next, random);
        const double points = (1 + static_cast<int>(outcome.value(state.turn()))) / 2.0;
        child.visits += is_new ? 1 : 0;
        child.points += points;
        filler(child.move) = state.turn().index() + 1;
        for (Node& other : node.children) {
            const double played = filler(other.move) == state.turn().index() + 1 ? 1 : 0;
            other.amaf_visits += played;
            other.amaf_points += played * points;
        }
        return outcome;
    }

    Node& best_child(Node& node) const {
        const double weight = exploration * std::sqrt(std::log(node.visits));
        Node* best = &node.children.front();
        double highest = -1;
        for (Node& child : node.children) {
            // With beta = m / (n + m + bias n m), this is (1 - beta) times the mean plus beta times AMAF's.
            const double trust = 1 + bias * child.amaf_visits;
            double value =
                (child.points * trust + child.amaf_points) / (child.visits * trust + child.amaf_visits);
            if (weight > 0) value += weight / std::sqrt(child.visits + 1);
            if (value > highest) highest = value, best = &child;
        }
        return *best;
    }

    Outcome random_ending(State state, Random& random) {
        fillers_.fill(0);
        while (!state.outcome()) {
            const Move move = draw_move(state, random, moves_);
            filler(move) = state.turn().index() + 1;
            apply_move(state, move);
        }
        return state.outcome().value();
    }

    std::size_t& filler(const Move& move) { return fillers_[static_cast<std::size_t>(move.cell)]; }

    MoveList<Move> moves_;
    std::array<std::size_t, State::cells>
        fillers_{};  // the seat, from 1, that took each cell in this simulation
};

}  // namespace gameframe::bench
