#pragma once

#include <algorithm>
#include <memory>

#include <gameframe/search/solver/solver.hpp>

#include "support/small_games.hpp"
#include "support/tree_game.hpp"

namespace gameframe::test {

template <class State>
auto board_at(const State& state) {
    return make_board<AbstractBoard<State>>(state);
}

template <class State>
Solution solved(const State& state, const Question& question, Bytes memory = megabytes(1)) {
    const auto board = board_at(state);
    return make_solver<State>(board, memory)->solve(board, question);
}

template <class State>
Worth brute_force(const State& state);

/// What a move is worth to the seat that plays it, by plain minimax.
template <class State>
Worth brute_force(const State& state, const typename State::Move& move) {
    const State next = after(state, move);
    int rank = 0;
    if (const auto outcome = next.outcome())
        rank = HasMargin<State> ? outcome->margin(state.turn())
                                : static_cast<int>(outcome->value(state.turn())) * Worth::limit;
    else
        rank = brute_force(next).rank() * (next.turn() == state.turn() ? 1 : -1);
    if (HasMargin<State> || rank == 0) return Worth(rank);
    return Worth(rank > 0 ? rank - 1 : rank + 1);
}

template <class State>
Worth brute_force(const State& state) {
    MoveList<typename State::Move> moves;
    state.moves(moves);
    Worth best = Bounds().at_least;
    for (const auto& move : moves) best = std::max(best, brute_force(state, move));
    return best;
}

/// A multiple of 4 is lost.
struct Stones : Countdown {
    std::uint64_t canonical_key() const { return static_cast<std::uint64_t>(left); }
};

/// A tree with few transpositions and no early end, which takes long to solve.
struct WideTree : TreeGame {
    struct Move : TreeGame::Move {
        void apply(WideTree& game) const {
            game.node = game.roll(10 + static_cast<std::uint64_t>(branch)) % 4000;
            --game.depth_left;
        }
    };

    static void moves(MoveList<Move>& out) { out.assign({{{0}}, {{1}}, {{2}}, {{3}}}); }
    Seat turn() const { return Seat(depth_left % 2); }
    std::optional<Outcome> outcome() const {
        if (depth_left > 0) return std::nullopt;
        return Outcome::scored({static_cast<int>(roll(7) % 500) * 2 + 1, 500});
    }
    static constexpr int max_margin = 500;
};

}  // namespace gameframe::test
