#include <gameframe/game.hpp>

#include "board.hpp"
#include "evaluator.hpp"

GAMEFRAME_MODULE(registry) {
    using namespace starter_game;

    registry.add_game(
        "starter", "Lay dominoes until your opponent has no room",
        {Option::integer("size", 6, {2, 7}, "squares a side")},
        [](const Options& options, Random&) { return make_board<Board>(Rules{options.integer("size")}); });
    registry.add_evaluator<Rules>("starter", "room", "Counts each seat's places for a domino", room_left);
}
