#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <gameframe/core/abstract_player.hpp>
#include <gameframe/search/budget.hpp>
#include <gameframe/search/searches.hpp>
#include <gameframe/support/elo.hpp>

namespace gameframe {

/// Plays a move that the exact solver has proved best: the fastest win, the slowest loss or the widest
/// margin. In a game with a dense index, where distances cost far more than values, it plays any win, and
/// when lost it leaves the opponent the smallest share of winning replies. With chance or many sides, it
/// plays for the highest expected result.
///
/// It takes as long as the proof does. If a limit cuts that short, it plays the best move so far.
class PerfectPlayer final : public AbstractPlayer {
public:
    /// Needs only the headers. @throws Unsupported if the game has chance, secrets or more than two sides, or
    /// does not fit, or if `limits` has a depth.
    PerfectPlayer(const SearchKit& kit, const IBoard& board, const Limits& limits = {}, int threads = 1,
                  Bytes memory = ISolver::default_memory)
        : PerfectPlayer(make_solver(kit, board, memory), nullptr, board, limits, threads) {}

    /// Plays by any solver, such as that of choose_solver(). One that walks the positions knows nothing until
    /// it is done. So `understudy`, if there is one, has a quarter of any limit to choose a move in its
    /// place.
    PerfectPlayer(std::unique_ptr<ISolver> solver, std::unique_ptr<IPlayer> understudy, const IBoard& board,
                  const Limits& limits = {}, int threads = 1)
        : AbstractPlayer("perfect"),
          solver_(std::move(solver)),
          understudy_(std::move(understudy)),
          limits_(limits),
          threads_(threads) {
        require_thread_count(threads);
        gameframe::solver::require_no_depth(limits);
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
        const Limits reserve = understudy_ ? take_a_quarter(question.limits) : Limits();
        if (turn.report)
            question.report = [&](const Solution& so_far) {
                if (!so_far.census) turn.report(analysis_of(board, so_far));
            };

        const Budget clock(turn);
        Solution solution = solve(board, question);
        if (understudy_ && !solution.complete) {
            understudy_->reseed(Seed(random().next()));
            return understudy_->take_turn(board, {reserve, turn.stop, turn.report});
        }
        if (!question.exact && solution.complete && solution.verdict->value == Value::loss)
            set_a_trap(board, question, clock, solution);
        if (turn.report) turn.report(analysis_of(board, solution));
        return *solution.best;
    }

private:
    /// Under a limit, positions that do not fit are one more reason to turn to the understudy.
    Solution solve(const IBoard& board, const Question& question) {
        try {
            return solver_->solve(board, question);
        } catch (const Unsupported&) {
            if (!understudy_ || !question.limits.any()) throw;
            return {};
        }
    }

    static Limits take_a_quarter(Limits& limits) {
        Limits quarter;
        if (limits.time) *limits.time -= quarter.time.emplace(*limits.time / 4);
        if (limits.nodes) *limits.nodes -= quarter.nodes.emplace(*limits.nodes / 4);
        return quarter;
    }

    static Analysis analysis_of(const IBoard& board, const Solution& solution) {
        Analysis analysis{.line = {*solution.best}, .verdict = solution.verdict, .nodes = solution.nodes};
        if (solution.verdict)
            analysis.score = Score(static_cast<int>(solution.verdict->value) * Score::limit);
        if (solution.expected)
            analysis.note = "expects " + std::to_string(*solution.expected) + " with best play";
        if (solution.expected && !board.traits().scored) {
            constexpr double limit = Score::limit;
            const double elo = elo_for_share(std::clamp((*solution.expected + 1) / 2, 0.0, 1.0));
            analysis.score = Score(static_cast<int>(std::lround(std::clamp(elo, -limit, limit))));
        }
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
    std::unique_ptr<IPlayer> understudy_;
    Limits limits_;
    int threads_;
};

}  // namespace gameframe
