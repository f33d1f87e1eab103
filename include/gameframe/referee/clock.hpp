#pragma once

#include <algorithm>
#include <chrono>

#include <gameframe/core/iplayer.hpp>
#include <gameframe/support/alarm.hpp>

namespace gameframe {

/// A seat's thinking time for a whole game.
struct TimeControl {
    Duration base{};
    Duration increment{};  ///< Added after each of the seat's moves.

    bool operator==(const TimeControl&) const = default;
};

/// How many more moves a clock is taken to be for, when nobody says.
inline constexpr Duration::rep usual_moves_to_go = 20;

/// How much of a clock to spend on one move.
inline Duration time_for_a_move(Duration left, Duration increment,
                                Duration::rep moves_to_go = usual_moves_to_go) {
    return std::min(left / moves_to_go + increment * 3 / 4, left / 2);
}

/// One seat's clock.
class SeatClock {
public:
    explicit SeatClock(TimeControl control) : left_(control.base), increment_(control.increment) {}

    Duration left() const { return left_; }
    ClockReading reading() const { return {left_, increment_}; }

    void add_increment() { left_ += increment_; }

    /// Has `player` take its turn in an allotted time. If the clock runs out, it is stopped and resigns.
    [[gnu::noinline]] Action time_turn(IPlayer& player, IBoard& board, const Turn& turn) {
        const Alarm flag(left_, turn.stop);
        const Limits limits = turn.limits.within({.time = time_for_a_move(left_, increment_)});
        const auto start = std::chrono::steady_clock::now();
        Action action =
            player.take_turn(board, {limits, flag.token(), turn.report, turn.clocks, turn.information_set});
        const auto used = std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start);
        if (used >= left_ || (flag.token().stop_requested() && !turn.stop.stop_requested())) {
            left_ = Duration::zero();
            return Action::resign("ran out of time");
        }
        left_ -= used;
        return action;
    }

private:
    Duration left_;
    Duration increment_;
};

}  // namespace gameframe
