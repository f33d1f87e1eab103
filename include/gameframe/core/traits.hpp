#pragma once

namespace gameframe {

/// How often a position must stand to draw a game that has a `repetition_key`, unless the game says
/// otherwise.
inline constexpr int default_repetitions_to_draw = 3;

/// What kind of game this is. It never changes during a game, so a player can refuse when it is built.
struct Traits {
    int seats = 2;
    bool chance = false;  ///< `Seat::chance` may be on turn.
    bool hidden = false;  ///< Some seat may not see the whole position.
    bool scored = false;  ///< Outcomes have margins.
};

}  // namespace gameframe
