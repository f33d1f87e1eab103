#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <gameframe/search/retrograde.hpp>
#include <gameframe/search/solver/solver.hpp>

namespace gameframe {
namespace {

/// One Question, as it is put to one solver after another. They share its nodes and its time.
class SharedQuestion {
public:
    SharedQuestion(const IBoard& board, const Question& question) : board_(&board), question_(&question) {}

    Solution ask(ISolver& solver, const Limits& limits = {}, std::optional<std::uint64_t> patience = {}) {
        Question part = *question_;
        if (part.limits.time) *part.limits.time -= clock_.elapsed();
        if (part.limits.nodes) *part.limits.nodes -= std::min(nodes_, *part.limits.nodes);
        part.limits = part.limits.within(limits);
        if (patience) part.patience = patience;
        if (part.report)
            part.report = [this](const Solution& so_far) {
                Solution shown = so_far.census && proved_ ? *proved_ : so_far;
                shown.nodes = nodes_ + so_far.nodes;
                question_->report(shown);
            };
        Solution solution = solver.solve(*board_, part);
        solution.nodes = nodes_ += solution.nodes;
        if (!solution.complete && !solution.census) proved_ = solution;
        return solution;
    }

    bool spent() const {
        const Limits& limits = question_->limits;
        return question_->stop.stop_requested() || (limits.time && clock_.elapsed() >= *limits.time) ||
               (limits.nodes && nodes_ >= *limits.nodes);
    }

    /// What the last proof that was cut short had found.
    Solution so_far() const {
        Solution solution = proved_.value();
        solution.nodes = nodes_;
        solution.obstacle.clear();
        return solution;
    }

private:
    const IBoard* board_;
    const Question* question_;
    Budget clock_{Turn()};
    std::uint64_t nodes_ = 0;
    std::optional<Solution> proved_;
};

/// For a game of one or two sides with no chance. A proof needs few of the positions, and so comes first. But
/// it can seldom show that endless play is best, so once it meets a cycle it takes turns with a walk.
class ProofOrWalk final : public ISolver {
public:
    ProofOrWalk(const SearchKit& kit, const IBoard& board, Bytes memory)
        : kit_(kit), memory_(memory), prover_(kit.solver, board, memory) {}

    Solution solve(const IBoard& board, const Question& question) override {
        SharedQuestion shared(board, question);
        if (walker_)  // it answered the last question, and may well hold this position
            if (auto walked = walk(board, shared, short_walk)) return std::move(*walked);

        why_no_walk_.clear();
        for (const bool at_length : {false, true}) {
            Solution proved = shared.ask(prover_, {}, at_length ? long_proof : short_proof);
            if (proved.obstacle.empty()) return proved;
            if (at_length) prover_.forget();  // the walk may need all the memory
            if (auto walked = walk(board, shared, at_length ? Limits() : short_walk))
                return std::move(*walked);
            if (shared.spent()) return shared.so_far();
            if (!why_no_walk_.empty()) break;
        }
        return prove_alone(shared);
    }

    bool exact_is_cheap() const override { return prover_.exact_is_cheap(); }

private:
    // A small game is walked at once, and a large one only if a second or so of proving was not enough.
    static constexpr std::uint64_t short_proof = 20'000;
    static constexpr Limits short_walk{.nodes = 20'000};
    static constexpr std::uint64_t long_proof = 5'000'000;

    /// If this fails too, it gives both reasons.
    Solution prove_alone(SharedQuestion& shared) {
        const auto both = [this](const std::string& why_no_proof) {
            return why_no_proof + ". Nor can it be solved backwards, as " + why_no_walk_;
        };
        try {
            Solution proved = shared.ask(prover_);
            if (!proved.obstacle.empty()) proved.obstacle = both(proved.obstacle);
            return proved;
        } catch (const Unsupported& refusal) {
            throw Unsupported(both(refusal.what()));
        }
    }

    /// Nothing if it was cut short or refused.
    std::optional<Solution> walk(const IBoard& board, SharedQuestion& shared, const Limits& limits) {
        try {
            if (!walker_) walker_ = make_retrograde_solver(kit_.stepper, board, memory_);
            if (Solution solution = shared.ask(*walker_, limits); solution.complete) return solution;
        } catch (const Unsupported& refusal) {
            why_no_walk_ = refusal.what();
        }
        walker_.reset();
        return std::nullopt;
    }

    SearchKit kit_;
    Bytes memory_;
    solver::Solver prover_;
    std::unique_ptr<ISolver> walker_;
    std::string why_no_walk_;
};

}  // namespace

std::unique_ptr<ISolver> choose_solver(const SearchKit& kit, const IBoard& board, Bytes memory) {
    if (!has_verdicts(board)) return make_retrograde_solver(kit.stepper, board, memory);
    if (kit.stepper.key_words == 0) return std::make_unique<solver::Solver>(kit.solver, board, memory);
    return std::make_unique<ProofOrWalk>(kit, board, memory);
}

}  // namespace gameframe
