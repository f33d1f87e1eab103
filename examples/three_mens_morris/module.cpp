#include <three_mens_morris/board.hpp>

#include <gameframe/game.hpp>

GAMEFRAME_MODULE(registry) {
    registry.add_game<three_mens_morris::MorrisBoard>(
        "three_mens_morris", "Place three men, and slide them into a line", "Three men's morris");
}
