#pragma once

#include <gameframe/plugin/catalog.hpp>
#include <gameframe/plugin/module.hpp>

GAMEFRAME_DECLARE_MODULE(flip);
GAMEFRAME_DECLARE_MODULE(tictactoe);

namespace gameframe::test {

/// Two games linked statically into one program.
struct LinkedGames : Catalog {
    LinkedGames() {
        add(gameframe_module_flip, "flip");
        add(gameframe_module_tictactoe, "tictactoe");
    }
};

}  // namespace gameframe::test
