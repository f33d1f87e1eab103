#pragma once

// Tests that computer players can be built for a game, and play it.

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <gameframe/match/match.hpp>
#include <gameframe/players/levels.hpp>
#include <gameframe/plugin/game.hpp>
#include <gameframe/testing/check_report.hpp>

namespace gameframe {

struct CheckedPlayer {
    std::string name;
    /// @throws Unsupported if the player is not meant for this kind of game.
    std::function<std::unique_ptr<IPlayer>(const Game&)> make;
};

namespace checking {

/// The levels, which between them use both searches. Like any player, they are built from a spectator's view.
inline std::vector<CheckedPlayer> standard_players() {
    std::vector<CheckedPlayer> players;
    for (const Level level : {Level::easy, Level::medium, Level::hard})
        players.push_back({to_string(level), [level](const Game& game) {
                               return std::make_unique<LevelPlayer>(
                                   *game.searches, *game.board->seen_by(Seat::spectator), level);
                           }});
    return players;
}

/// Has `player` play the start of a game against itself, and adds it to the report's players or its failures.
inline void check_player(const CheckedPlayer& player, const Game& game, Seed seed, CheckReport& report) {
    constexpr int plies = 80;
    const Limits hasty{.nodes = 100, .time = std::chrono::milliseconds(10)};
    IBoard& board = *game.board;
    try {
        std::vector<std::unique_ptr<IPlayer>> copies;
        Players seated;
        while (std::ssize(seated) < board.traits().seats)
            seated.push_back(copies.emplace_back(player.make(game)).get());
        board.set_players(seated);
        Match match(board, {.seed = seed, .ply_cap = plies, .rated = true});
        while (!match.step(hasty)) continue;
        report.players.push_back(player.name);
    } catch (const Unsupported&) {  // NOLINT(bugprone-empty-catch): it said why, and the report leaves it out
    } catch (const std::exception& error) {
        report.failures.push_back(
            {"player", player.name + " cannot play: " + error.what(), seed, move_texts(board.history())});
    }
}

}  // namespace checking
}  // namespace gameframe
