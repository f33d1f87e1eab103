#pragma once

namespace gameframe {

/// What someone may do in a game, beside moving. The referee decides it: see `IObserver::on_rights`.
struct Rights {
    bool undo = false;
    bool advice = false;       ///< Take hints and analyses.
    bool save = false;         ///< Save the game, with the seed that tells the dice to come.
    bool see_secrets = false;  ///< Be shown all of the position, as a saved game holds it.
    bool reseat = false;       ///< Hand a seat to another player.
    bool invite = false;       ///< Hand a seat to a person at another screen.

    bool operator==(const Rights&) const = default;
};

}  // namespace gameframe
