#pragma once

// What `hard` and `perfect` are in a game that has_rivals_with_secrets.

#include <memory>

#include <gameframe/plugin/registry.hpp>

#include "equilibrium/study.hpp"

namespace gameframe::cfr {

/// `searcher` plays wherever there is no good strategy, and is returned itself if there can be none.
std::unique_ptr<IPlayer> make_hard_player(const PlayerRequest& request, Studies& studies,
                                          std::unique_ptr<IPlayer> searcher);

/// Plays the file that the option `strategy` names, or else solves the game. @throws BadInput
std::unique_ptr<IPlayer> make_perfect_player(const PlayerRequest& request, Studies& studies);

}  // namespace gameframe::cfr
