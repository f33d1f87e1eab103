#pragma once

#include <functional>
#include <memory>
#include <string>

#include <gameframe/plugin/catalog.hpp>

namespace gameframe {

struct GuestSettings {
    std::string address;  ///< HOST:PORT, as the host printed it.
    std::string code;
    std::string player;  ///< A PLAYER text.
    Seed choices;        ///< Decides the player's own randomness.
    std::function<void(const std::string& news)> announce;
    IObserver* observer = nullptr;  ///< If set, it hears the game as the player does.
};

struct GuestGame {
    std::unique_ptr<IBoard> board;   ///< The last position, as the seat may see it.
    std::vector<std::string> moves;  ///< Those that the host told.
    GameResult result;
};

/// Takes a `remote` seat in someone's game, and plays it to the end. It comes back by itself if the
/// connection drops, and tries for as long as the host waits.
/// @throws BadInput if the address or the code is wrong, and Error if the host is lost for good.
GuestGame join_game(const Catalog& catalog, const GuestSettings& settings);

}  // namespace gameframe
