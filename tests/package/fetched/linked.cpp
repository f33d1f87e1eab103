// Prints the games of a module that is linked statically.

#include <iostream>

#include <gameframe/plugin/module.hpp>

GAMEFRAME_DECLARE_MODULE(my_game);

int main() {
    gameframe::Registry registry;
    gameframe_module_my_game(registry);
    for (const gameframe::GameEntry& game : registry.games()) std::cout << game.name << '\n';
}
