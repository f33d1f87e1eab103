#pragma once

// All that a game's module needs: rules, boards, evaluators, players and the registry.

#include <gameframe/core/abstract_board.hpp>
#include <gameframe/core/abstract_player.hpp>
#include <gameframe/plugin/module.hpp>
#include <gameframe/rules.hpp>
