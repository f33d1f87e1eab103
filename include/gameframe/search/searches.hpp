#pragma once

#include <memory>

#include <gameframe/search/alpha_beta/alpha_beta.hpp>
#include <gameframe/search/mcts/mcts.hpp>
#include <gameframe/search/search_kit.hpp>
#include <gameframe/search/solver/solver.hpp>

namespace gameframe {

/// A search for games like the one on `board`. @throws Unsupported if it cannot play them, naming one that
/// can.
inline std::unique_ptr<ISearcher> make_searcher(const SearchKit& kit, Algorithm algorithm,
                                                const IBoard& board, const SearchSettings& settings = {}) {
    if (algorithm == Algorithm::mcts) return std::make_unique<mcts::Searcher>(kit.mcts, board, settings);
    return std::make_unique<alpha_beta::Searcher>(kit.alpha_beta, board, settings);
}

/// The same, compiled here against `State`.
template <GameState State>
std::unique_ptr<ISearcher> make_searcher(Algorithm algorithm, const IBoard& board,
                                         const SearchSettings& settings = {}) {
    return make_searcher(search_kit_for<State>, algorithm, board, settings);
}

/// An exact solver for the game on `board`, with those same options.
/// @throws Unsupported if that kind of game cannot be solved, or the memory is too small.
inline std::unique_ptr<ISolver> make_solver(const SearchKit& kit, const IBoard& board,
                                            Bytes memory = ISolver::default_memory) {
    return std::make_unique<solver::Solver>(kit.solver, board, memory);
}

}  // namespace gameframe
