#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include <gameframe/search/isolver.hpp>
#include <gameframe/search/solver/engine.hpp>
#include <gameframe/support/parallel.hpp>

namespace gameframe::solver {

/// Sees proofs through, within the limits of one Question. It interrupts a proof to let the table grow, or to
/// bring in more threads once the proof turns out long. Starting again costs little, thanks to the table.
class Scheduler final : private IScheduler {
public:
    /// `report` is called now and then on this thread.
    Scheduler(IEngine& engine, const Question& question, std::function<void()> report)
        : engine_(&engine),
          question_(&question),
          report_(std::move(report)),
          budget_(Turn{.limits = question.limits, .stop = question.stop}),
          meter_(std::in_place, budget_),
          first_node_(engine.nodes()) {}

    /// IEngine::prove; nothing if a limit was reached.
    std::optional<Worth> prove(std::size_t id, Worth target) {
        check_ins_ = 0;
        while (!stopped_) {
            const std::optional<Worth> worth =
                wants_help() ? prove_together(id, target) : engine_->prove(id, target, {0, &*meter_, this});
            if (worth) return worth;
            stopped_ = stopped_ || meter_->exhausted();
            if (!stopped_ && wants_room()) engine_->grow();
        }
        return std::nullopt;
    }

    /// The nodes searched: roughly, until `finish` is called.
    std::uint64_t nodes() const { return budget_.nodes(); }
    void finish() { meter_.reset(); }

private:
    /// Starting threads pays only in a proof that has lasted about a millisecond.
    static constexpr int check_ins_alone = 16;
    static constexpr Duration report_period = std::chrono::milliseconds(100);

    bool wants_help() const {
        return question_->threads > 1 && check_ins_ >= check_ins_alone && engine_->remembers();
    }

    bool wants_room() const {
        // Not the budget's count, which moves in batches that depend on the clock.
        const std::uint64_t each_thread = engine_->nodes() - first_node_;
        const std::size_t bytes =
            engine_->wanted_size(each_thread * static_cast<std::uint64_t>(question_->threads)).count();
        if (bytes == 0 || !question_->limits.time) return bytes != 0;
        // Growing cannot be interrupted, so it must fit in the time left, even at a slow 250 MB a second.
        return budget_.elapsed() + Duration(static_cast<Duration::rep>(bytes / 250)) <
               *question_->limits.time;
    }

    bool check_in(int thread) override {
        if (thread != 0) return !recalled_.load(std::memory_order_relaxed);
        if (question_->report && budget_.elapsed() >= next_report_) {
            next_report_ = budget_.elapsed() + report_period;
            report_();
        }
        if (wants_room()) return false;
        if (wants_help()) return !recalled_.load(std::memory_order_relaxed);
        ++check_ins_;
        return !wants_help();
    }

    /// All threads search the same position, and the first to stop recalls the others.
    [[gnu::cold]] std::optional<Worth> prove_together(std::size_t id, Worth target) {
        const auto claims = std::make_unique<Claims>();
        std::optional<Worth> answer;
        std::atomic<bool> answered = false;
        const auto recall = [this] { recalled_.store(true, std::memory_order_relaxed); };
        const auto work = [&](int thread) {
            Budget::Meter own(budget_);
            Budget::Meter& meter = thread == 0 ? *meter_ : own;
            const auto worth = engine_->prove(id, target, {thread, &meter, this, claims.get()});
            if (worth && !answered.exchange(true)) answer = worth;
            if (own.exhausted()) stopped_ = true;
            recall();
        };
        recalled_ = false;
        run_in_parallel(question_->threads, work, recall);
        return answer;
    }

    IEngine* engine_;
    const Question* question_;
    std::function<void()> report_;
    Budget budget_;
    std::optional<Budget::Meter> meter_;
    std::uint64_t first_node_;
    Duration next_report_ = report_period;
    int check_ins_ = 0;
    std::atomic<bool> recalled_ = false;
    std::atomic<bool> stopped_ = false;
};

}  // namespace gameframe::solver
