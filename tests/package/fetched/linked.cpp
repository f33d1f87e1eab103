// Prints the games of a module that is linked statically, and reads its model.

#include <iostream>

#include <gameframe/learn/model_file.hpp>
#include <gameframe/plugin/module.hpp>

GAMEFRAME_DECLARE_MODULE(my_game);
std::string_view my_game_model();

int main() {
    gameframe::Registry registry;
    gameframe_module_my_game(registry);
    for (const gameframe::GameEntry& game : registry.games()) std::cout << game.name;
    std::cout << " has a model of " << gameframe::read_model(my_game_model())->info().games << " games\n";
}
