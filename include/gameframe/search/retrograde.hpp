#pragma once

// The solvers that are compiled into gameframe::runtime, for games with cycles, chance or many sides.

#include <memory>

#include <gameframe/search/isolver.hpp>
#include <gameframe/search/search_kit.hpp>

namespace gameframe {

/// A solver that walks all the positions that can be reached, and settles their values from the end back.
/// Endless play is a draw. It uses one thread.
/// @throws Unsupported if the game has secrets; and from `solve`, if the positions do not fit in `memory`.
std::unique_ptr<ISolver> make_retrograde_solver(const solver::Stepper& stepper, const IBoard& board,
                                                Bytes memory = ISolver::default_memory);

/// The solver that suits the game on `board`, which has no secrets: retrograde analysis if it has chance or
/// more than two sides, and otherwise proofs as by make_solver(), until a cycle stands in their way.
std::unique_ptr<ISolver> choose_solver(const SearchKit& kit, const IBoard& board,
                                       Bytes memory = ISolver::default_memory);

}  // namespace gameframe
