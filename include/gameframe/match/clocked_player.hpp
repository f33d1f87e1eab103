#pragma once

#include <algorithm>
#include <chrono>

#include <gameframe/core/iplayer.hpp>
#include <gameframe/match/plan.hpp>
#include <gameframe/support/alarm.hpp>

namespace gameframe {

/// How much of a clock to spend on one move.
inline Duration time_for_a_move(Duration left, Duration increment) {
    return std::min(left / 20 + increment * 3 / 4, left / 2);
}

/// Puts a player on a clock for each game. It allots the time for each move, and resigns for a player whose
/// clock runs out.
class ClockedPlayer final : public IPlayer {
public:
    /// `player` must outlive this.
    ClockedPlayer(IPlayer& player, TimeControl control)
        : player_(&player), control_(control), left_(control.base) {}

    Duration left() const { return left_; }

    Action take_turn(IBoard& board, const Turn& turn) override {
        const Alarm flag(left_, turn.stop);
        const Duration allotted = time_for_a_move(left_, control_.increment);
        const auto start = std::chrono::steady_clock::now();
        Action action =
            player_->take_turn(board, {turn.limits.within({.time = allotted}), flag.token(), turn.report});
        const auto used = std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start);
        if (used >= left_ || (flag.token().stop_requested() && !turn.stop.stop_requested())) {
            left_ = Duration::zero();
            return Action::resign("ran out of time");
        }
        left_ += control_.increment - used;
        return action;
    }

    std::string name() const override { return player_->name(); }
    void reseed(Seed seed) override { player_->reseed(seed); }

    void on_start(const IBoard& board, Seat viewer, std::span<const std::string> names) override {
        left_ = control_.base;
        player_->on_start(board, viewer, names);
    }
    void on_move(const IBoard& board, Seat mover, const IMove& move) override {
        player_->on_move(board, mover, move);
    }
    void on_undo(const IBoard& board) override { player_->on_undo(board); }
    void on_end(const IBoard& board, const GameResult& result) override { player_->on_end(board, result); }

private:
    IPlayer* player_;
    TimeControl control_;
    Duration left_;
};

}  // namespace gameframe
