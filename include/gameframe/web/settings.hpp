#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include <gameframe/core/limits.hpp>
#include <gameframe/core/random.hpp>

namespace gameframe {

/// What pages may ask of a server. Anything past these is refused at once.
struct WebLimits {
    std::size_t connections = 800;  ///< Under the 1,024 files that a process may usually open.
    Bytes request = Bytes(256 << 10);
    /// How long a connection may take to send a request, or to read the answer.
    Duration patience = std::chrono::seconds(30);

    std::size_t games = 500;  ///< In memory. One that is over, or that no page has open, gives up its place.
    std::size_t pages_per_game = 100;
    int plies = 5'000;  ///< A longer game is a draw.
    /// A game is left to the store when no page has had it open for this long.
    Duration idle = std::chrono::minutes(5);

    int searches = 8;          ///< Computer players that search at one time. The next waits for its turn.
    std::size_t analyses = 4;  ///< Hints and analyses at one time.
    Duration search_time = std::chrono::seconds(10);
    Bytes search_memory = megabytes(256);
    int search_threads = 4;

    std::size_t kept_games = 100'000;
    Duration keep = std::chrono::days(365);  ///< A game is dropped this long after its last change.
};

struct WebSettings {
    std::string host = "127.0.0.1";  ///< The address to listen on. Anything else lets other machines in.
    std::uint16_t port = 0;          ///< 0 takes a free one: if it can, one that the store had before.
    std::optional<Seed> seed{};      ///< Decides the first game, and later ones with no secrets or dice.
    WebLimits limits{};
    /// The SQLite file that keeps a WebServer's games. Without one, they end with the server.
    std::filesystem::path store{};
    /// Where others reach the page, as in "https://games.example.org/". Links use it, and requests may name
    /// it.
    std::string url{};
};

}  // namespace gameframe
