#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <span>
#include <string>

#include <gameframe/core/seat.hpp>

namespace gameframe {

/// What a game is worth to one seat.
enum class Value : std::int8_t { loss = -1, draw = 0, win = 1 };

/// The same result as the opponent in a two-seat game sees it.
constexpr Value operator-(Value value) { return static_cast<Value>(-static_cast<int>(value)); }

inline std::string to_string(Value value) {
    if (value == Value::draw) return "draw";
    return value == Value::win ? "win" : "loss";
}

/// How a game ended, for every seat. It has no `==`, since whether `win` for one seat equals `loss` for
/// another depends on the number of seats: compare `value`.
class Outcome {
public:
    /// `seat` wins and all others lose.
    static constexpr Outcome win(Seat seat) { return Outcome(bit(seat), ~bit(seat)); }
    /// `seat` loses and all others win. This is also how a one-seat game is lost.
    static constexpr Outcome loss(Seat seat) { return Outcome(~bit(seat), bit(seat)); }
    static constexpr Outcome draw() { return Outcome(0, 0); }

    /// Points for each seat, in seat order and within ±16,000. The highest win, unless all are level.
    /// A lone seat is measured against 0.
    static constexpr Outcome scored(std::span<const int> points) {
        Outcome outcome = draw();
        unsigned behind = 0;
        for (std::size_t seat = 0; seat < points.size(); ++seat) {
            int rival = points.size() == 1 ? 0 : std::numeric_limits<int>::min();
            for (std::size_t other = 0; other < points.size(); ++other)
                if (other != seat && points[other] > rival) rival = points[other];
            outcome.margins_.at(seat) = static_cast<std::int16_t>(points[seat] - rival);
            if (points[seat] < rival) behind |= 1U << seat;
        }
        if (behind != 0 || outcome.margins_[0] > 0) {
            outcome.winners_ = static_cast<std::uint8_t>(~behind);
            outcome.losers_ = static_cast<std::uint8_t>(behind);
        }
        return outcome;
    }
    static constexpr Outcome scored(std::initializer_list<int> points) {
        return scored(std::span(points.begin(), points.size()));
    }

    constexpr Value value(Seat seat) const {
        return static_cast<Value>((winners_ >> seat.index() & 1) - (losers_ >> seat.index() & 1));
    }
    constexpr bool won(Seat seat) const { return value(seat) == Value::win; }
    /// The seat's points less those of its best rival; 0 unless the outcome is `scored`.
    constexpr int margin(Seat seat) const { return margins_[seat.index()]; }

private:
    constexpr explicit Outcome(unsigned winners, unsigned losers)
        : winners_(static_cast<std::uint8_t>(winners)), losers_(static_cast<std::uint8_t>(losers)) {}
    static constexpr unsigned bit(Seat seat) { return 1U << seat.index(); }

    std::uint8_t winners_;
    std::uint8_t losers_;
    std::array<std::int16_t, max_seats> margins_{};
};

}  // namespace gameframe
