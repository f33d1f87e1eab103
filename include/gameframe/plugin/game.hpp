#pragma once

#include <concepts>
#include <memory>

#include <gameframe/search/search_kit.hpp>

namespace gameframe {

/// A board, with the searches that were compiled for its state. A game's factory returns any board by value,
/// and it converts to this. So a factory may choose among several classes of board, by its options.
struct Game {
    template <std::derived_from<IBoard> Board>
    Game(const Board& built)
        : board(built.clone()), searches(&search_kit<Board>()) {}  // NOLINT(*-explicit-*)

    std::unique_ptr<IBoard> board;
    const ISearchKit* searches;
};

}  // namespace gameframe
