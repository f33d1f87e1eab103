#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>

#include <gameframe/core/abstract_player.hpp>
#include <gameframe/search/budget.hpp>
#include <gameframe/search/searches.hpp>

namespace gameframe {

/// Plays a move that the exact solver has proved best: the fastest win, the slowest loss or the widest
/// margin. In a game with a dense index, where distances cost far more than values, it plays any win, and
/// when lost it leaves the opponent the smallest share of winning replies.
///
/// It takes as long as the proof does. If a limit cuts that short, it plays the best move so far.
class PerfectPlayer final : public AbstractPlayer {
public:
    /// @throws Unsupported if the game has chance, secrets or more than two sides, or does not fit, or if
    /// `limits` has a depth.
    PerfectPlayer(const SearchKit& kit, const IBoard& board, const Limits& limits = {}, int threads = 1,
                  Bytes memory = ISolver::default_memory)
        : AbstractPlayer("perfect"),
          solver_(make_solver(kit, board, memory)),
          limits_(limits),
          threads_(threads) {
        require_thread_count(threads);
        if (limits.depth) throw Unsupported("a proof has no depth limit; limit its nodes or its time");
        // A dense index needs all its memory at once, and should be refused now if that is too much.
        if (!solver_->exact_is_cheap()) solver_->solve(board, {.limits = {.nodes = 1}});
    }

    Action take_turn(IBoard& board, const Turn& turn) override {
        if (board.over()) throw IllegalMove("the game is over, so there is no move to choose");
        Question question{.exact = solver_->exact_is_cheap() || only_points_count(board),
                          .threads = threads_,
                          .limits = limits_.within(turn.limits),
                          .stop = turn.stop};
        question.limits.depth.reset();
        if (turn.report)
            question.report = [&turn](const Solution& so_far) { turn.report(analysis_of(so_far)); };

        const Budget clock(turn);
        Solution solution = solver_->solve(board, question);
        if (!question.exact && solution.complete && solution.verdict->value == Value::loss)
            set_a_trap(board, question, clock, solution);
        if (turn.report) turn.report(analysis_of(solution));
        return *solution.best;
    }

private:
    static Analysis analysis_of(const Solution& solution) {
        Analysis analysis{.line = {*solution.best}, .verdict = solution.verdict, .nodes = solution.nodes};
        if (solution.verdict)
            analysis.score = Score(static_cast<int>(solution.verdict->value) * Score::limit);
        return analysis;
    }

    /// Makes `solution.best` the move after which the smallest share of the replies win.
    void set_a_trap(IBoard& board, const Question& whole, const Budget& clock, Solution& solution) {
        const Seat seat = board.turn();
        double least_share = 2;
        for (const IMove& move : board.moves()) {
            Question part{.all_moves = true, .threads = threads_, .limits = whole.limits, .stop = whole.stop};
            if (part.limits.time) *part.limits.time -= clock.elapsed();
            if (part.limits.nodes) *part.limits.nodes -= solution.nodes;

            const std::unique_ptr<IBoard> next = board.clone();
            next->push_move(move);
            if (next->over() || board.teams().together(seat, next->turn())) continue;
            const Solution replies = solver_->solve(*next, part);
            solution.nodes += replies.nodes;
            if (!replies.complete) return;

            const auto wins = std::ranges::count_if(
                replies.moves, [](const SolvedMove& reply) { return reply.verdict.value == Value::win; });
            const double share = static_cast<double>(wins) / static_cast<double>(replies.moves.size());
            if (share < least_share) least_share = share, solution.best = move;
        }
    }

    std::unique_ptr<ISolver> solver_;
    Limits limits_;
    int threads_;
};

}  // namespace gameframe
