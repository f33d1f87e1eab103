#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <gameframe/plugin/catalog.hpp>

namespace gameframe {

/// What a PlayGameConfig.xml says, with class names turned into GAME and PLAYER texts.
struct Configuration {
    enum class Interface : std::uint8_t { console, gui };

    std::string game;
    std::vector<std::string> players;  ///< In seat order. Build them with `Origin::data`.
    Interface interface = Interface::console;
    std::vector<std::string>
        warnings;  ///< One for each element that was not understood; show them to the user.
};

/// Reads a configuration of up to 1 MB, in UTF-8, UTF-16 or Latin-1. It never loads or starts anything.
/// @throws BadInput that names the file and the cause.
Configuration read_configuration(const std::filesystem::path& file, const Catalog& catalog);

}  // namespace gameframe
