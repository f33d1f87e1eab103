#pragma once

#include <memory>
#include <type_traits>

#include <gameframe/search/solver/engine.hpp>

namespace gameframe::solver {

using EngineFactory = std::unique_ptr<IEngine> (*)(Bytes memory, bool scored);

/// The kinds of engine that were compiled for a game.
struct Engines {
    EngineFactory keyed = nullptr;
    EngineFactory indexed = nullptr;  ///< Null for a game without a dense index.
};

template <class State, class Table>
std::unique_ptr<IEngine> make_engine(Bytes memory, bool scored) {
    return std::make_unique<Engine<State, Table>>(memory, scored);
}

template <GameState State>
constexpr Engines engines_for() {
    using Searched = StandIn<State>;
    Engines engines;
    // A game that is sure to be refused need not compile a search.
    if constexpr (std::is_same_v<State, BoardState> || !(HasChance<State> || HasHiddenInformation<State>))
        engines.keyed = make_engine<State, KeyTableFor<Searched>>;
    if constexpr (HasIndex<Searched> && !HasRepetitionKey<State>)
        engines.indexed = make_engine<State, IndexTable>;
    return engines;
}

}  // namespace gameframe::solver
