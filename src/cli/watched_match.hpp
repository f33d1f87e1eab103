#pragma once

#include <string>

#include <gameframe/match/tournament.hpp>

namespace gameframe::cli {

/// Such as "[######--------------]", for a share from 0 to 1.
std::string progress_bar(double share);

/// Plays a match under a progress bar.
void play_watched(Scoreboard& scoreboard, Venue venue);

}  // namespace gameframe::cli
