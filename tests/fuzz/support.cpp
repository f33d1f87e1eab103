#include "support.hpp"

#include <stdexcept>

#include <sys/mman.h>
#include <unistd.h>

#include <gameframe/plugin/module.hpp>

GAMEFRAME_DECLARE_MODULE(chess);
GAMEFRAME_DECLARE_MODULE(connect_four);
GAMEFRAME_DECLARE_MODULE(flip);
GAMEFRAME_DECLARE_MODULE(hex);
GAMEFRAME_DECLARE_MODULE(leduc);
GAMEFRAME_DECLARE_MODULE(liars_dice);
GAMEFRAME_DECLARE_MODULE(mastermind);
GAMEFRAME_DECLARE_MODULE(nim);
GAMEFRAME_DECLARE_MODULE(othello);
GAMEFRAME_DECLARE_MODULE(pig);
GAMEFRAME_DECLARE_MODULE(three_mens_morris);
GAMEFRAME_DECLARE_MODULE(tictactoe);

namespace gameframe::fuzz {

const Catalog& catalog() {
    static const struct AllGames : Catalog {
        AllGames() {
            for (const auto module :
                 {gameframe_module_chess, gameframe_module_connect_four, gameframe_module_flip,
                  gameframe_module_hex, gameframe_module_leduc, gameframe_module_liars_dice,
                  gameframe_module_mastermind, gameframe_module_nim, gameframe_module_othello,
                  gameframe_module_pig, gameframe_module_three_mens_morris, gameframe_module_tictactoe})
                add(*module, "a linked game");
        }
    } games;
    return games;
}

std::filesystem::path file_with(std::string_view contents) {
    // In memory, so that a crash leaves nothing behind.
    static const int file = memfd_create("input", 0);
    expect(
        ftruncate(file, 0) == 0 && pwrite(file, contents.data(), contents.size(), 0) == std::ssize(contents),
        "the input can be stored");
    return "/dev/fd/" + std::to_string(file);
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

void expect(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(std::string("it is not true that ") + promise);
}

}  // namespace gameframe::fuzz
