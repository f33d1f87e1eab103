#pragma once

#include <string>
#include <string_view>

#include <chess/rules.hpp>

namespace chess {

std::string fen_of(const Rules& game);

/// The move counters may be left out. @throws BadInput for a bad text or an impossible position.
Rules read_fen(std::string_view text);

/// A legal move in standard algebraic notation (SAN), such as "Nbd2", "exd5", "O-O" or "e8=Q+".
std::string san_of(const Rules& game, const Rules::Move& move);

/// The legal moves that `text` could mean, in SAN as people type it or as two squares.
MoveList<Rules::Move> moves_written(const Rules& game, std::string_view text);

}  // namespace chess
