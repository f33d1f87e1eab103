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

/// An engine or a guest that declares this is told its seat's information set in a game with secrets.
inline constexpr const char* information_sets_option = "InformationSets";

inline std::string information_sets_declaration() {
    return std::string("option name ") + information_sets_option + " type check default true";
}

struct GoCommand {
    Limits limits;  ///< Its time is the mover's share of the clock, if one was given.
    bool infinite = false;
    bool ponder = false;                   ///< The time starts to run at `ponderhit`.
    std::vector<std::string> searchmoves;  ///< If there are any, the answer is one of them.
    InformationSource information_set;     ///< If the runner gave it.
};

/// Reads the words after `go`. @throws BadInput for a bad number, in UGI. UCI skips what it cannot read.
GoCommand read_go_command(std::string_view arguments, Seat mover, Dialect dialect);

/// The command that asks for a move within the turn's limits. In UCI, its clocks stand in for its time.
/// In UGI it ends in the turn's information set, if there is one.
std::string go_command(const Turn& turn, Dialect dialect);

}  // namespace gameframe::net
