#pragma once

#include <concepts>
#include <memory>

#include <gameframe/plugin/state_probe.hpp>
#include <gameframe/search/search_kit.hpp>

namespace gameframe {

/// A board, with the code that was compiled for its state. A game's factory returns any board by value, and
/// it converts to this. So a factory may choose among several classes of board, by its options.
struct Game {
    template <std::derived_from<IBoard> Board>
    Game(const Board& built)  // NOLINT(*-explicit-*)
        : board(built.clone()), searches(&search_kit<Board>()), probe(&state_probe<Board>()) {}

    std::unique_ptr<IBoard> board;
    const SearchKit* searches;
    const IStateProbe* probe;
    /// The options alone decide the start: no position was given, and nothing dealt.
    bool usual_start = true;
};

}  // namespace gameframe
