#pragma once

#include <memory>
#include <optional>
#include <string>

#include <gameframe/plugin/catalog.hpp>

namespace gameframe::net {

/// A local player and the game that a runner describes to it: what an engine and a network guest have in
/// common.
class UgiSeat {
public:
    /// @throws BadInput if the game or the player cannot be built.
    UgiSeat(const Catalog& catalog, std::string_view game, std::string_view player, Seed deal, Seed choices);

    const GameSetup& setup() const { return setup_; }
    IPlayer& player() { return *player_; }
    /// What is hidden from the seat is filled with a guess. @throws BadInput if the last position was bad.
    const IBoard& board() const;

    /// Obeys the words after `position`. @throws BadInput, and then has no position.
    void set_position(std::string_view arguments);

    /// The limits in the words after `go`. @throws BadInput, also if no seat is on turn.
    Limits limits_for(std::string_view arguments) const;
    Action think(const Turn& turn);

private:
    GameSetup setup_;
    Seed deal_;
    Random choices_;
    std::optional<Game> game_;
    std::unique_ptr<IPlayer> player_;
};

}  // namespace gameframe::net
