#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <utility>

#include <gameframe/search/budget.hpp>
#include <gameframe/search/isolver.hpp>

namespace gameframe::retrograde {

/// Thrown when a limit of the question is reached, or it is stopped.
struct Stopped : std::exception {};
/// Thrown when the work needs more memory than is allowed.
struct Full : std::exception {};

/// Keeps the work on one Question within its limits and its memory, and reports on it.
class Watch {
public:
    Watch(const Question& question, Bytes memory, std::function<void()> report)
        : question_(&question), memory_(memory), report_(std::move(report)) {}

    /// Pays for listing the moves of one position. @throws Stopped
    void expand() {
        if (expanded_ == question_->limits.nodes) throw Stopped();
        ++expanded_;
        work(8);
    }

    /// Hears of some steps, each about as long as settling one position. @throws Stopped
    void work(std::size_t steps) {
        steps_ += steps;
        if (steps_ >= steps_between_looks) look();
    }

    /// @throws Full unless that many bytes are allowed.
    void require(std::size_t bytes) const {
        if (bytes > memory_.count()) throw Full();
    }

    std::uint64_t expanded() const { return expanded_; }

private:
    static constexpr std::size_t steps_between_looks = 2048;
    static constexpr Duration report_period = std::chrono::milliseconds(100);

    [[gnu::noinline]] void look() {
        steps_ = 0;
        const Duration now = clock_.elapsed();
        if (question_->stop.stop_requested() || now >= question_->limits.time.value_or(Duration::max()))
            throw Stopped();
        if (!question_->report || now < next_report_) return;
        next_report_ = now + report_period;
        report_();
    }

    const Question* question_;
    Bytes memory_;
    std::function<void()> report_;
    Budget clock_{Turn()};
    Duration next_report_ = report_period;
    std::uint64_t expanded_ = 0;
    std::size_t steps_ = 0;
};

}  // namespace gameframe::retrograde
