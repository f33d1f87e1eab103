#include <hex/board.hpp>

#include <gameframe/game.hpp>

GAMEFRAME_MODULE(registry) {
    using namespace hex;
    registry.add_game({
        .name = "hex",
        .summary = "Join your two sides of the board with a chain of stones",
        .options = {Option::integer("size", 11, {2, largest_size}, "cells along each side"),
                    Option::integer("swap", 0, {0, 1}, "1 lets seat 2 take over the first stone")},
        .make =
            [](const Options& options, Random&) {
                return make_board<HexBoard>(Hex{{options.integer("size"), options.integer("swap") == 1}});
            },
        .imply_options =
            [](std::string_view position, Options& options) {
                const auto rows = std::ssize(split(position, '/'));
                if (rows > 1) options.imply("size", rows);
            },
    });
}
