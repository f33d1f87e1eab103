#pragma once

#include <gameframe/plugin/registry.hpp>

namespace gameframe {

class Console;

/// The Limits that the options `depth`, `nodes` and `time` give, of those that are declared. @throws BadInput
Limits limits_from(const Options& options);

/// Offers the computer players that serve every game. Each Catalog starts with them.
void add_standard_players(Registry& registry);

/// Offers `human`, who plays at `console` and gets hints from `hard`. The console must outlive the players.
void add_console_player(Registry& registry, Console& console);

}  // namespace gameframe
