#pragma once

#include <iosfwd>
#include <string>

#include <gameframe/plugin/catalog.hpp>

namespace gameframe {

struct EngineSettings {
    std::string game;    ///< A GAME text, until the runner sets the option Game.
    std::string player;  ///< A PLAYER text. The limits of each `go` apply on top of its own.
    Seed deal;           ///< Decides what `startpos` is, in a game with a random set-up.
    Seed choices;        ///< Decides the player's own randomness.
};

/// Is a UGI engine on a pair of streams, until `quit` or the end of the input. Once greeted with `uci`, it
/// speaks that. A bad command is answered with an `info string`. @throws BadInput, before reading anything,
/// if the game or the player cannot be built; and for a line of over 4 MB.
void run_ugi_engine(std::istream& in, std::ostream& out, const Catalog& catalog,
                    const EngineSettings& settings);

}  // namespace gameframe
