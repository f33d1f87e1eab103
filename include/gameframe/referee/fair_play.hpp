#pragma once

// Who may do what. A party is the people who play at one screen: a terminal, a page or a network guest's.

#include <gameframe/core/rights.hpp>
#include <gameframe/core/traits.hpp>

namespace gameframe {

/// All that rights depend on.
struct FairPlay {
    Traits game;
    int parties = 0;
    bool rated = false;
    bool over = false;

    /// For whoever runs the game, and for each party. With nobody to be unfair to, they may do nearly all.
    constexpr Rights for_host() const {
        const bool alone = parties <= 1 && !rated;
        Rights may = for_onlooker();
        may.undo = alone;
        may.save = may.save || alone;
        // A host who has had another seat, or a saved game, may know the secrets or the dice to come.
        may.reseat = !rated && (alone || open());
        may.invite = may.reseat && open();
        return may;
    }

    /// For spectators and computer players.
    constexpr Rights for_onlooker() const {
        return {.undo = parties == 0 && !rated,
                .advice = over || (parties <= 1 && !rated),
                .save = over || open(),
                .see_secrets = over || !game.hidden};
    }

private:
    constexpr bool open() const { return !game.hidden && !game.chance; }
};

}  // namespace gameframe
