#pragma once

#include <algorithm>
#include <memory>

#include <gameframe/search/alpha_beta/negamax.hpp>
#include <gameframe/search/alpha_beta/state_stack.hpp>

namespace gameframe::alpha_beta {

template <GameState State>
std::unique_ptr<IWorker> make_worker(const IBoard& board, const IEvaluator* evaluator,
                                     TranspositionTable& table, int thread) {
    return std::make_unique<Negamax<State>>(board, evaluator, table, thread);
}

// Each ply keeps a state on the stack, so large states cannot go as deep.
template <GameState State>
inline constexpr Workers workers_for{
    make_worker<State>, make_stack<State>, Hashable<State>,
    static_cast<int>(std::clamp<std::size_t>((1 << 20) / sizeof(State), 8, deepest))};

}  // namespace gameframe::alpha_beta
