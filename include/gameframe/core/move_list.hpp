#pragma once

#include <gameframe/support/containers.hpp>

namespace gameframe {

/// The legal moves of a position. The first 64 need no allocation, and searches reuse longer lists.
template <class Move>
using MoveList = boost::container::small_vector<Move, 64>;

}  // namespace gameframe
