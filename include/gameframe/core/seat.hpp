#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace gameframe {

/// The most seats that a game may have.
inline constexpr int max_seats = 8;

/// A place at the table. Code counts seats from 0; people read `number()`, which counts from 1.
class Seat {
public:
    static const Seat chance;     ///< On turn when dice or cards decide the next move.
    static const Seat spectator;  ///< Never on turn, and sees only what is public.

    constexpr Seat() = default;
    constexpr explicit Seat(int index) : index_(static_cast<std::int8_t>(index)) {}

    /// The seat's place in an array with an element for each seat.
    constexpr std::size_t index() const { return static_cast<std::uint8_t>(index_); }
    constexpr int number() const { return index_ + 1; }
    /// False for `chance` and `spectator`.
    constexpr bool is_player() const { return index_ >= 0; }

    constexpr bool operator==(const Seat&) const = default;

private:
    std::int8_t index_ = 0;
};

inline constexpr Seat Seat::chance{-1};
inline constexpr Seat Seat::spectator{-2};

/// The other seat of a two-seat game.
constexpr Seat opponent(Seat seat) { return Seat(static_cast<int>(seat.index() ^ 1U)); }

/// The next seat round a table of `seats`.
constexpr Seat next_seat(Seat seat, int seats) { return Seat(seat.number() == seats ? 0 : seat.number()); }

inline std::string to_string(Seat seat) {
    if (seat.is_player()) return "seat " + std::to_string(seat.number());
    return seat == Seat::chance ? "chance" : "spectator";
}

}  // namespace gameframe
