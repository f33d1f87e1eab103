#pragma once

#include <string>

#include <gameframe/core/iobserver.hpp>
#include <gameframe/core/turn.hpp>

namespace gameframe {

/// Chooses moves for a seat, and observes the game from it. AbstractPlayer leaves only `take_turn` to write.
class IPlayer : public IObserver {
public:
    virtual std::string name() const = 0;

    /// Chooses a move for `board.turn()`; the referee applies it. `board` is the player's own copy of what
    /// its seat may see, and it may do with that as it likes.
    virtual Action take_turn(IBoard& board, const Turn& turn) = 0;

    /// Restarts the player's randomness. The referee does so before each turn, from the game's seed and the
    /// ply, so that a resumed game goes on as the unbroken one would.
    virtual void reseed(Seed seed) = 0;

    /// The screen of the person who plays this seat, which may be the player itself; null for a computer.
    /// The referee tells the game to the screen in the player's place. People at different screens are
    /// opponents, so none of them may undo or take hints.
    virtual IObserver* seated_at() { return nullptr; }
};

}  // namespace gameframe
