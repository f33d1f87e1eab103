#pragma once

#include <optional>
#include <string>

#include <gameframe/match/record.hpp>

#include "cli/context.hpp"

namespace gameframe::cli {

inline const Flag game_flag{"game", "N",
                            "which of the file's games, by its place or its number in a match (the last)"};

/// The game in `file` that --game chooses.
Record chosen_record(const Context& context, const std::string& file);

void warn_of_torn(const std::string& file);

/// The JSON that `play` and `replay` end with, which holds only what `viewer` has seen.
void print_game_json(const IBoard& board, const std::optional<GameResult>& result,
                     Seat viewer = Seat::spectator);

}  // namespace gameframe::cli
