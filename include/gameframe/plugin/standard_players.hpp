#pragma once

#include <gameframe/plugin/registry.hpp>

namespace gameframe {

class Console;

/// Offers the computer players that serve every game. Each Catalog starts with them.
void add_standard_players(Registry& registry);

/// Offers `human`, who plays at `console` and gets hints from `hard`. The console must outlive the players.
void add_console_player(Registry& registry, Console& console);

}  // namespace gameframe
