#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include <gameframe/search/isolver.hpp>
#include <gameframe/search/solver/engine.hpp>
#include <gameframe/support/parallel.hpp>

namespace gameframe::solver {

/// Why a proof may never end.
enum class Obstacle : std::uint8_t { none, repetition, cycle, length };

/// Whoever asks for proofs. It is called on its own thread, in the middle of one.
class IProofOwner {
public:
    virtual ~IProofOwner() = default;

    virtual void report() = 0;
    /// Probes until the allowance is spent. False if the proof is no longer wanted.
    virtual bool run_probes() = 0;
};

/// Sees proofs through, within the limits of one Question. It interrupts a proof to let the table grow, or to
/// bring in more threads once the proof turns out long. Starting again costs little, thanks to the table.
///
/// A proof also earns nodes for probes, which are searches of limited depth. It earns next to none while its
/// end is in sight, and more than it uses itself when it is lost in a corner of a vast tree.
class Scheduler final : private IScheduler {
public:
    Scheduler(IEngine& engine, const Question& question, IProofOwner& owner)
        : engine_(&engine),
          question_(&question),
          owner_(&owner),
          budget_(Turn{.limits = question.limits, .stop = question.stop}),
          meter_(std::in_place, budget_),
          first_node_(engine.nodes()) {}

    /// IEngine::prove; nothing if a limit was reached, a line was endless or the owner lost interest.
    std::optional<Bounds> prove(std::size_t id, Worth target, bool with_probes) {
        check_ins_ = 0;
        with_probes_ = with_probes;
        for (wanted_ = true; wanted_ && !stopped_; settle()) {
            try {
                const std::optional<Bounds> found = wants_help()
                                                        ? prove_together(id, target)
                                                        : engine_->prove(id, target, {0, &*meter_, this});
                if (found) return found;
            } catch (const EndlessLine& line) {
                obstacle_ = line.cycle ? Obstacle::cycle : Obstacle::length;
                wanted_ = false;
            }
        }
        return std::nullopt;
    }

    /// The same for `run_probes`; nothing once the allowance is spent.
    [[gnu::cold]] std::optional<Bounds> probe(std::size_t id, Worth target, int horizon) {
        try {
            while (may_probe() && !meter_->exhausted())
                if (const auto found =
                        engine_->prove(id, target, {0, &*meter_, this, nullptr, true, horizon}))
                    return found;
        } catch (const EndlessLine&) {
            return Bounds();
        }
        return std::nullopt;
    }

    /// Has the owner probe for a while, with no proof under way. Returns what `run_probes` did.
    [[gnu::cold]] bool probe_alone() {
        const bool wanted = run_probes();
        settle();
        return wanted;
    }

    bool stopped() const { return stopped_; }
    /// What proofs have met since `forget_obstacle`.
    Obstacle obstacle() const { return obstacle_; }
    void forget_obstacle() { obstacle_ = Obstacle::none; }

    /// The nodes searched: roughly, until `finish` is called.
    std::uint64_t nodes() const { return budget_.nodes(); }
    void finish() { meter_.reset(); }

private:
    /// Starting threads pays only in a proof that has lasted about a millisecond.
    static constexpr int check_ins_alone = 16;
    static constexpr Duration report_period = std::chrono::milliseconds(100);

    /// The nodes of probing that a node of a proof earns: from 1/128 at a breadth of 18, to 4 at 36 or on a
    /// line that may be going round in circles.
    static double share_for(Progress progress) {
        const bool astray = progress.repeats || progress.depth > 200;
        return std::ldexp(1.0, astray ? 2 : std::clamp(progress.breadth / 2 - 16, -7, 2));
    }

    bool may_probe() const {
        return engine_->nodes() < probe_until_ && !recalled_.load(std::memory_order_relaxed);
    }

    [[gnu::cold]] bool run_probes() {
        const std::uint64_t start = engine_->nodes();
        probe_until_ = start + allowance_;
        const bool wanted = owner_->run_probes();
        probe_until_ = 0;
        earned_ -= static_cast<double>(engine_->nodes() - start);
        // Without a table an interrupted probe is lost, so each turn must be longer than the last.
        if (engine_->nodes() - start >= allowance_) allowance_ *= 2;
        return wanted;
    }

    /// Does what must wait until no search is under way.
    void settle() {
        recalled_ = false;
        stopped_ = stopped_ || meter_->exhausted();
        if (!stopped_ && wants_room()) engine_->grow();
    }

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

    bool check_in(int thread, Progress progress) override {
        if (thread != 0) return !recalled_.load(std::memory_order_relaxed);
        if (question_->report && budget_.elapsed() >= next_report_) {
            next_report_ = budget_.elapsed() + report_period;
            owner_->report();
        }
        if (probe_until_ != 0) return may_probe();
        if (progress.repeats) obstacle_ = Obstacle::repetition;
        if (with_probes_) {
            earned_ += share_for(progress) * check_in_period;
            if (earned_ >= static_cast<double>(allowance_)) wanted_ = run_probes();
        }
        if (!wanted_ || wants_room()) return false;
        if (wants_help()) return !recalled_.load(std::memory_order_relaxed);
        ++check_ins_;
        return !wants_help();
    }

    /// All threads search the same position, and the first to stop recalls the others.
    [[gnu::cold]] std::optional<Bounds> prove_together(std::size_t id, Worth target) {
        const auto claims = std::make_unique<Claims>();
        std::optional<Bounds> answer;
        std::atomic<bool> answered = false;
        const auto recall = [this] { recalled_.store(true, std::memory_order_relaxed); };
        const auto work = [&](int thread) {
            Budget::Meter own(budget_);
            Budget::Meter& meter = thread == 0 ? *meter_ : own;
            const auto found = engine_->prove(id, target, {thread, &meter, this, claims.get()});
            if (found && !answered.exchange(true)) answer = found;
            if (own.exhausted()) stopped_ = true;
            recall();
        };
        run_in_parallel(question_->threads, work, recall);
        recalled_ = false;
        return answer;
    }

    IEngine* engine_;
    const Question* question_;
    IProofOwner* owner_;
    Budget budget_;
    std::optional<Budget::Meter> meter_;
    std::uint64_t first_node_;
    Duration next_report_ = report_period;
    int check_ins_ = 0;
    bool with_probes_ = false;
    bool wanted_ = false;
    Obstacle obstacle_ = Obstacle::none;
    double earned_ = 0;
    std::uint64_t allowance_ = check_in_period;  // for the next turn of probing
    std::uint64_t probe_until_ = 0;              // 0 between turns
    std::atomic<bool> recalled_ = false;
    std::atomic<bool> stopped_ = false;
};

}  // namespace gameframe::solver
