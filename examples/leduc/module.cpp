#include <leduc/board.hpp>

#include <gameframe/game.hpp>

GAMEFRAME_MODULE(registry) {
    registry.add_game<leduc::LeducBoard>("leduc", "Poker with six cards and two rounds of betting",
                                         "Leduc poker");
}
