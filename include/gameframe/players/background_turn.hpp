#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <mutex>
#include <stop_token>

#include <gameframe/core/information_set.hpp>
#include <gameframe/core/iplayer.hpp>

namespace gameframe {

/// One turn of a player, taken on a thread of its own, for a host that must not block: start it, poll it each
/// frame, and take the answer when it is ready. Destroying it stops the player and waits for that.
class BackgroundTurn {
public:
    /// The player gets its own copy of what its seat may see, so `board` may change or go at once.
    /// Leave `player` alone until the turn is ready.
    BackgroundTurn(IPlayer& player, const IBoard& board, const Limits& limits = {})
        : answer_(std::async(std::launch::async, [this, &player, limits, own = board.seen_by(board.turn()),
                                                  whole = board.clone()] {
              const auto report = [this](const Analysis& analysis) {
                  const std::scoped_lock lock(mutex_);
                  latest_ = analysis;
              };
              return player.take_turn(
                  *own, {limits, stop_.get_token(), report, {}, information_source(*whole, whole->turn())});
          })) {}

    BackgroundTurn(const BackgroundTurn&) = delete;
    BackgroundTurn& operator=(const BackgroundTurn&) = delete;
    ~BackgroundTurn() {
        stop();
        answer_.wait();
    }

    bool ready() const { return answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }

    /// What the player has reported so far.
    Analysis latest() const {
        const std::scoped_lock lock(mutex_);
        return latest_;
    }

    /// Asks for the best move so far, without waiting for it.
    void stop() { stop_.request_stop(); }

    /// The player's answer, or its exception. It blocks unless `ready`.
    Action answer() const { return answer_.get(); }

private:
    std::stop_source stop_;
    mutable std::mutex mutex_;
    Analysis latest_;
    std::shared_future<Action> answer_;  // last, since its thread uses the rest
};

}  // namespace gameframe
