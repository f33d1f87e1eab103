#pragma once

#include <optional>
#include <string>

#include <mastermind/code.hpp>

namespace gameframe::mastermind::driver {

/// What the command line says of every game.
struct Settings {
    Size size;
    Seed seed;
    int threads = 1;
};

/// Plays one game at the terminal. `player` is the argument as typed, if there was one.
void play_one_game(const Settings& settings, const std::optional<std::string>& player,
                   const std::optional<Code>& secret);

/// Plays every secret and prints how many guesses they took.
void play_every_secret(const Settings& settings, const std::string& player, bool json);

}  // namespace gameframe::mastermind::driver
