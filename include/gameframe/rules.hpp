#pragma once

// All that a file with only a game's rules needs.

#include <gameframe/core/error.hpp>
#include <gameframe/core/game_state.hpp>
