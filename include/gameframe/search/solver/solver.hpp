#pragma once

#include <memory>
#include <string>
#include <vector>

#include <gameframe/search/isolver.hpp>
#include <gameframe/search/solver/engines.hpp>
#include <gameframe/search/solver/root_search.hpp>

namespace gameframe {

namespace solver {

/// Keeps an engine from one question to the next. A game with a dense index has two kinds, of which one at a
/// time has the memory.
class Solver final : public ISolver {
public:
    Solver(const Engines& engines, const IBoard& board, Bytes memory)
        : memory_(memory), scored_(board.traits().scored), keyed_(engines.keyed), indexed_(engines.indexed) {
        require_solvable(board.traits(), board.teams());
        require_memory(memory);
    }

    Solution solve(const IBoard& board, const Question& question) override {
        require_thread_count(question.threads);
        require_no_depth(question.limits);
        if (const auto outcome = board.outcome()) return final_solution(board, *outcome, question.exact);

        const EngineFactory fitting = indexed_ == nullptr || question.exact ? keyed_ : indexed_;
        if (engine_ == nullptr || fitting != engine_made_by_) {
            engine_.reset();
            engine_ = fitting(memory_, scored_);
            engine_made_by_ = fitting;
        }
        return RootSearch(*engine_, board, question, moves_).answer();
    }

    bool exact_is_cheap() const override { return indexed_ == nullptr; }

    /// Frees the table.
    void forget() { engine_.reset(); }

private:
    Bytes memory_;
    bool scored_;
    EngineFactory keyed_;
    EngineFactory indexed_;
    EngineFactory engine_made_by_ = nullptr;
    std::unique_ptr<IEngine> engine_;
    std::vector<RootMove> moves_;
};

}  // namespace solver

/// An exact solver compiled against `State`, for the game on `board` with those same options. Its tables stay
/// within `memory`. @throws Unsupported if that kind of game cannot be solved, or the memory is too small.
template <GameState State>
std::unique_ptr<ISolver> make_solver(const IBoard& board, Bytes memory = ISolver::default_memory) {
    return std::make_unique<solver::Solver>(solver::engines_for<State>(), board, memory);
}

}  // namespace gameframe
