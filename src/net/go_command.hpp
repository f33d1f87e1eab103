#pragma once

// The `go` command, from both ends.

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/seat.hpp>
#include <gameframe/core/turn.hpp>

#include "net/dialect.hpp"

namespace gameframe::net {

/// The time of a search that only a `stop` should end.
inline constexpr std::chrono::hours for_ever{24 * 365};

struct GoCommand {
    Limits limits;  ///< Its time is the mover's share of the clock, if one was given.
    bool infinite = false;
    bool ponder = false;                   ///< The time starts to run at `ponderhit`.
    std::vector<std::string> searchmoves;  ///< If there are any, the answer is one of them.
};

/// Reads the words after `go`. @throws BadInput for a bad number, in UGI. UCI skips what it cannot read.
GoCommand read_go_command(std::string_view arguments, Seat mover, Dialect dialect);

/// The command that asks for a move within the turn's limits. In UCI, its clocks stand in for its time.
std::string go_command(const Turn& turn, Dialect dialect);

}  // namespace gameframe::net
