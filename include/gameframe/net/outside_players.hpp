#pragma once

#include <functional>
#include <string>

#include <gameframe/plugin/registry.hpp>

namespace gameframe {

/// Offers `engine`, which plays through any UGI or UCI program. Only the command line may name it.
void add_engine_player(Registry& registry);

struct RemoteSettings {
    /// Hears how to join, and who comes and goes, on any thread.
    std::function<void(const std::string& news)> announce;
    std::string host = "127.0.0.1";  ///< The address to listen on.
};

/// Offers `remote`, a seat that someone takes with join_game(). Only the command line may name it.
void add_remote_player(Registry& registry, RemoteSettings settings);

}  // namespace gameframe
