#pragma once

// The `position` command, from both ends.

#include <string>
#include <string_view>

#include <gameframe/plugin/game_setup.hpp>

#include "net/dialect.hpp"

namespace gameframe::net {

/// Tells positions of one game to the other side.
class PositionWriter {
public:
    /// @throws Unsupported if the game's positions would have to be told, and it cannot read them.
    explicit PositionWriter(const PlayerRequest& request);

    /// `seen` is a seat's copy, so the command depends on nothing that is hidden from it.
    std::string command(const IBoard& seen) const;

private:
    bool usual_start_;
};

/// The game that the words after `position` describe. `deal` decides `startpos`, and whatever a text leaves
/// open. In UCI a draw by repetition must be claimed, so the game goes on from there without its history.
/// @throws BadInput
Game read_position_command(std::string_view arguments, const GameSetup& setup, Seed deal, Dialect dialect);

/// Splits a line into its first word, in lower case, and the rest.
std::pair<std::string, std::string_view> split_command_word(std::string_view line);

}  // namespace gameframe::net
