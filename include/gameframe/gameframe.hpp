#pragma once

// All of gameframe::core: what a program needs to play its own game with no registry and no library to link.

#include <gameframe/core/abstract_board.hpp>
#include <gameframe/core/linear_evaluator.hpp>
#include <gameframe/match/match.hpp>
#include <gameframe/players/console_player.hpp>
#include <gameframe/players/levels.hpp>
#include <gameframe/players/random_player.hpp>
