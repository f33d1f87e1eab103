#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>

#include <gameframe/core/turn.hpp>

namespace gameframe {

/// The nodes and time that all the threads of one search share.
class Budget {
public:
    using Clock = std::chrono::steady_clock;

    explicit Budget(const Turn& turn)
        : most_nodes_(turn.limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max())),
          time_(turn.limits.time.value_or(Duration::max())),
          stop_(turn.stop) {}

    /// Makes every thread stop at its next look.
    void finish() { finished_.store(true, std::memory_order_relaxed); }
    /// The nodes granted so far. It is exact once every Meter is gone.
    std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
    Duration elapsed() const { return std::chrono::duration_cast<Duration>(Clock::now() - start_); }

    /// One thread's tap on the budget. It draws nodes in batches, sized so that it looks at the clock a few
    /// times a millisecond whether a node takes nanoseconds or seconds.
    class Meter {
    public:
        explicit Meter(Budget& budget) : budget_(&budget), last_look_(budget.elapsed()) {}
        Meter(const Meter&) = delete;
        Meter& operator=(const Meter&) = delete;
        ~Meter() { budget_->nodes_.fetch_sub(left_, std::memory_order_relaxed); }

        /// Pays for one node. False when the search must stop, and from then on.
        bool spend() {
            if (left_ == 0 && !refill()) return false;
            --left_;
            return true;
        }

        /// Whether `spend` has said no.
        bool exhausted() const { return exhausted_; }

    private:
        [[gnu::noinline]] bool refill() {
            if (exhausted_) return false;
            const Duration now = budget_->elapsed();
            batch_ =
                now - last_look_ < Duration(200) ? std::min<std::uint64_t>(2 * batch_, 2048) : batch_ / 4 + 1;
            last_look_ = now;
            left_ = budget_->grant(batch_, now);
            exhausted_ = left_ == 0;
            return !exhausted_;
        }

        Budget* budget_;
        Duration last_look_;
        std::uint64_t batch_ = 1;
        std::uint64_t left_ = 0;
        bool exhausted_ = false;
    };

private:
    std::uint64_t grant(std::uint64_t wanted, Duration now) {
        if (now >= time_ || stop_.stop_requested() || finished_.load(std::memory_order_relaxed)) return 0;
        std::uint64_t spent = nodes();
        std::uint64_t granted = 0;
        do {
            granted = std::min(wanted, most_nodes_ - spent);
        } while (!nodes_.compare_exchange_weak(spent, spent + granted, std::memory_order_relaxed));
        return granted;
    }

    std::uint64_t most_nodes_;
    Duration time_;
    std::stop_token stop_;
    Clock::time_point start_ = Clock::now();
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<bool> finished_ = false;
};

}  // namespace gameframe
