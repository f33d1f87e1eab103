#pragma once

#include <functional>

#include <gameframe/core/iboard.hpp>
#include <gameframe/core/turn.hpp>

namespace gameframe::net {

/// Has a player take its turn on a board.
using Think = std::function<void(const IBoard&, const Turn&)>;

/// The best of some of the legal moves, for UCI's `searchmoves`. A player cannot be told to leave moves out,
/// so it is asked about the position after each, with a share of the limits. `turn.report` must be set.
IMove best_among(const Moves& moves, const IBoard& board, const Turn& turn, const Think& think);

}  // namespace gameframe::net
