#pragma once

#include <cstdint>
#include <vector>

#include <gameframe/search/alpha_beta/workers.hpp>
#include <gameframe/search/mcts/simulators.hpp>
#include <gameframe/search/perft.hpp>
#include <gameframe/search/playout.hpp>
#include <gameframe/search/solver/engines.hpp>
#include <gameframe/search/solver/stepper.hpp>

namespace gameframe {

/// The inner loops of every search, compiled against one game's state. It is how code that knows only IBoard
/// reaches them: see make_searcher() and make_solver(). The rest of each search knows no state, so no module
/// compiles it.
struct SearchKit {
    alpha_beta::Workers alpha_beta;
    mcts::Simulators mcts;
    solver::Engines solver;
    solver::Stepper stepper;
    std::vector<std::uint64_t> (*perft)(const IBoard& board, Depth depth);
    std::uint64_t (*playouts)(const IBoard& board, std::uint64_t games, Random random);
};

template <GameState State>
inline constexpr SearchKit search_kit_for{
    alpha_beta::workers_for<State>,
    mcts::simulators_for<State>,
    solver::engines_for<State>(),
    solver::stepper_for<State>(),
    [](const IBoard& board, Depth depth) { return perft(state_of<State>(board), depth); },
    [](const IBoard& board, std::uint64_t games, Random random) {
        return playouts(state_of<State>(board), games, random);
    }};

/// The searches for a class of board: on its state if it is an AbstractBoard, and otherwise through
/// BoardState.
template <class Board>
const SearchKit& search_kit() {
    return search_kit_for<typename SearchState<Board>::Type>;
}

}  // namespace gameframe
