#include <twenty48/board.hpp>
#include <twenty48/evaluator.hpp>

#include <gameframe/game.hpp>

GAMEFRAME_MODULE(registry) {
    using namespace twenty48;
    registry.add_game<Twenty48Board>("twenty48", "Slide and merge tiles for the highest score", "2048");
    registry.add_evaluator<Twenty48>("twenty48", "tidiness", "Room, merges, and tiles in order of size",
                                     Tidiness());
}
