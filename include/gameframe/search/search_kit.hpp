#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <gameframe/search/alpha_beta/alpha_beta.hpp>
#include <gameframe/search/board_state.hpp>
#include <gameframe/search/isearcher.hpp>
#include <gameframe/search/mcts/mcts.hpp>
#include <gameframe/search/perft.hpp>
#include <gameframe/search/playout.hpp>
#include <gameframe/search/solver/solver.hpp>

namespace gameframe {

/// A search compiled against `State`, for games like the one on `board`.
/// @throws Unsupported if it cannot play that game, naming one that can.
template <GameState State>
std::unique_ptr<ISearcher> make_searcher(Algorithm algorithm, const IBoard& board,
                                         const SearchSettings& settings) {
    if (algorithm == Algorithm::mcts) return std::make_unique<MctsSearcher<State>>(board, settings);
    return std::make_unique<AlphaBetaSearcher<State>>(board, settings);
}

/// Every search, compiled against one game's state. It is how code that knows only IBoard reaches them.
class ISearchKit {
public:
    virtual ~ISearchKit() = default;

    virtual std::unique_ptr<ISearcher> searcher(Algorithm algorithm, const IBoard& board,
                                                const SearchSettings& settings) const = 0;
    virtual std::unique_ptr<ISolver> solver(const IBoard& board, Bytes memory) const = 0;
    virtual std::vector<std::uint64_t> perft(const IBoard& board, Depth depth,
                                             const std::stop_token& stop) const = 0;
    virtual std::uint64_t playouts(const IBoard& board, std::uint64_t games, Random random) const = 0;
};

template <GameState State>
class SearchKit final : public ISearchKit {
public:
    std::unique_ptr<ISearcher> searcher(Algorithm algorithm, const IBoard& board,
                                        const SearchSettings& settings) const override {
        return make_searcher<State>(algorithm, board, settings);
    }

    std::unique_ptr<ISolver> solver(const IBoard& board, Bytes memory) const override {
        return make_solver<State>(board, memory);
    }

    std::vector<std::uint64_t> perft(const IBoard& board, Depth depth,
                                     const std::stop_token& stop) const override {
        return gameframe::perft(state_of<State>(board), depth, stop);
    }

    std::uint64_t playouts(const IBoard& board, std::uint64_t games, Random random) const override {
        return gameframe::playouts(state_of<State>(board), games, random);
    }
};

/// The searches for a class of board: on its state if it is an AbstractBoard, and otherwise through
/// BoardState.
template <class Board>
const ISearchKit& search_kit() {
    static const SearchKit<typename SearchState<Board>::Type> kit;
    return kit;
}

}  // namespace gameframe
