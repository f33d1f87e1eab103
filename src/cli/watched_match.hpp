#pragma once

#include <string>

#include <gameframe/match/tournament.hpp>

#include "cli/arguments.hpp"

namespace gameframe::cli {

inline const Flag max_moves_flag{
    "max-moves", "N", "call a game drawn after N moves (without it, once it goes round in cycles)"};

/// What --max-moves asks for, or else what suits the game.
Cutoff cutoff_from(const Arguments& arguments, const Dealer& deal, int opening_moves);

/// Such as "[######--------------]", for a share from 0 to 1.
std::string progress_bar(double share);

/// Plays a match under a progress bar.
void play_watched(Scoreboard& scoreboard, Venue venue);

}  // namespace gameframe::cli
