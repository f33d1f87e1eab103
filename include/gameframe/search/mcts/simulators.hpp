#pragma once

#include <memory>
#include <string>
#include <type_traits>

#include <gameframe/search/alpha_beta/state_stack.hpp>
#include <gameframe/search/mcts/hidden_simulator.hpp>
#include <gameframe/search/mcts/open_simulator.hpp>

namespace gameframe::mcts {

template <class Object>
std::string bytes_of(const Object& object) {
    return {reinterpret_cast<const char*>(&object), sizeof(object)};
}

template <class State>
[[gnu::cold]] std::unique_ptr<ISimulator> make_simulator(const Job& job, Tree& tree,
                                                         [[maybe_unused]] IGuide* guide, Random random) {
    if constexpr (std::is_same_v<State, BoardState>)
        if (!job.board.traits().hidden)
            return std::make_unique<OpenSimulator<State>>(job, tree, guide, random);
    if constexpr (HasHiddenInformation<State>)
        return std::make_unique<HiddenSimulator<State>>(job, tree, random);
    else
        return std::make_unique<OpenSimulator<State>>(job, tree, guide, random);
}

/// Bytes that only boards in the same position share, or nothing if there is no telling.
template <class State>
[[gnu::cold]] std::string identity(const IBoard& board) {
    if constexpr (HasKey<State>) {
        return bytes_of(board_of<State>(board).state().key());
    } else {
        // By default a position's text is only its moves, which say nothing of where they started.
        std::string text = board.position();
        if (text != (board.ply() == 0 ? "-" : joined(move_texts(board.history()), " "))) return text;
        if constexpr (std::is_trivially_copyable_v<State>)
            return bytes_of(board_of<State>(board).state());
        else
            return {};
    }
}

/// The half of MCTS that is compiled against a game's state.
struct Simulators {
    std::unique_ptr<ISimulator> (*make)(const Job& job, Tree& tree, IGuide* guide, Random random);
    std::string (*identity)(const IBoard& board);
    /// All that a BestFirstSimulator needs of the game.
    std::unique_ptr<alpha_beta::IStateStack> (*make_stack)(const IBoard& board, const IEvaluator* evaluator);
};

template <GameState State>
inline constexpr Simulators simulators_for{make_simulator<State>, identity<State>,
                                           alpha_beta::make_stack<State>};

}  // namespace gameframe::mcts
