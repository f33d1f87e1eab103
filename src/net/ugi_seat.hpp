#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <gameframe/plugin/catalog.hpp>

#include "net/dialect.hpp"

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

    /// Empty if there is no position, or no seat is on turn.
    std::optional<Seat> mover() const;

    /// Keeps the position. @throws BadInput, and then keeps the player too.
    void set_player(const Catalog& catalog, std::string_view player);
    /// Obeys the words after `position`. @throws BadInput, and then has no position.
    void set_position(std::string_view arguments, Dialect dialect = Dialect::ugi);

    /// The turn that the words after `go` describe. @throws BadInput, also if no seat is on turn.
    Turn turn_for(std::string_view arguments) const;
    /// Chooses among those of `searchmoves` that are legal, if there are any.
    /// @throws BadInput if no seat is on turn.
    Action think(const Turn& turn, const std::vector<std::string>& searchmoves = {});

private:
    Seat require_mover() const;

    GameSetup setup_;
    Seed deal_;
    Random choices_;
    std::optional<Game> game_;
    std::unique_ptr<IPlayer> player_;
};

}  // namespace gameframe::net
