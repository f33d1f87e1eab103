#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <gameframe/search/solver/plan.hpp>
#include <gameframe/search/solver/scheduler.hpp>

namespace gameframe::solver {

/// Answers one Question about one unfinished position, by having its moves tested against targets.
///
/// It always tries the moves in the order that the hints give. So the best move does not depend on what the
/// table holds, or on how many threads there are.
class RootSearch {
public:
    /// `moves` is scratch space, which saves an allocation for each of many quick positions.
    RootSearch(IEngine& engine, const IBoard& board, const Question& question, std::vector<RootMove>& moves)
        : engine_(&engine),
          board_(&board),
          question_(&question),
          goal_(!question.exact         ? Plan::Goal::value
                : board.traits().scored ? Plan::Goal::margin
                                        : Plan::Goal::distance),
          moves_(&moves),
          scheduler_(engine, question, [this] { report(); }) {}

    Solution answer() {
        open(*board_);
        solution_.complete = narrow(*moves_, true) && (!question_->all_moves || value_each_move()) &&
                             (goal_ != Plan::Goal::distance || measure_draws());
        scheduler_.finish();
        solution_.nodes = scheduler_.nodes();
        return std::move(solution_);
    }

private:
    void open(const IBoard& board) {
        moves_->clear();
        engine_->open(board, question_->threads, *moves_);
        // A stable insertion sort, which unlike std::stable_sort allocates nothing and is quick to compile.
        for (RootMove* next = moves_->data(); next != moves_->data() + moves_->size(); ++next)
            for (RootMove* move = next; move != moves_->data() && move[-1].order < move->order; --move)
                std::swap(move[-1], *move);
    }

    /// The bounds on the best of `moves`.
    static Bounds best_of(std::span<const RootMove> moves) {
        Bounds best = moves.front().known;
        for (const RootMove& move : moves)
            best = {std::max(best.at_least, move.known.at_least), std::max(best.at_most, move.known.at_most)};
        return best;
    }

    /// Tests `moves` in turn until one reaches `target`. False if stopped.
    bool test(std::span<RootMove> moves, Worth target) {
        for (RootMove& move : moves) {
            if (!move.known.decide(target)) {
                const std::optional<Worth> worth = scheduler_.prove(move.id, target);
                if (!worth) return false;
                (*worth >= target ? move.known.at_least : move.known.at_most) = *worth;
            }
            if (move.known.at_least >= target) break;
        }
        return true;
    }

    /// Finds out as much as the goal asks about the best of `moves`. False if stopped.
    bool narrow(std::span<RootMove> moves, bool publish) {
        for (Plan plan(goal_);;) {
            const Bounds known = best_of(moves);
            if (publish) publish_best(known);
            if (plan.done(known)) return true;
            const std::uint64_t start = engine_->nodes();
            if (!test(moves, plan.next(known))) {
                if (publish) publish_best(best_of(moves));
                return false;
            }
            plan.record(engine_->nodes() - start);
        }
    }

    void publish_best(Bounds known) {
        // While every move may still lose, one that has not been shown to is the better bet.
        const bool safe = known.at_least >= Worth::draw() || known.at_most < Worth::draw();
        solution_.best =
            std::ranges::find_if(*moves_, [&](const RootMove& move) {
                return safe ? move.known.at_least == known.at_least : move.known.at_most >= Worth::draw();
            })->move;
        if (Plan::has_value(known)) solution_.verdict = verdict_of(known);
    }

    Verdict verdict_of(Bounds known) const {
        Verdict verdict{known.at_least.value()};
        if (known.at_least != known.at_most) return verdict;
        if (goal_ == Plan::Goal::margin) {
            verdict.margin = known.at_least.rank();
            if (std::abs(*verdict.margin) == Worth::limit)
                throw Unsupported("this is a " + to_string(verdict.value) +
                                  " by 8000 or more, and the solver measures only margins below 8000; count "
                                  "the points in larger units, or use the player 'alphabeta'");
        }
        if (goal_ == Plan::Goal::distance && verdict.value != Value::draw) {
            verdict.plies = known.at_least.plies();
            if (verdict.plies == Worth::slowest_win().plies()) refuse_endless(false);
        }
        return verdict;
    }

    [[gnu::cold]] bool value_each_move() {
        for (std::size_t id = 0; id < moves_->size(); ++id) {
            RootMove& move = *std::ranges::find(*moves_, id, &RootMove::id);
            if (!narrow({&move, 1}, false)) return false;
            solution_.moves.push_back({move.move, verdict_of(move.known)});
        }
        return true;
    }

    bool measure_draws() {
        for (SolvedMove& solved : solution_.moves)
            if (!measure_draw(solved.move, solved.verdict)) return false;
        return measure_draw(*solution_.best, *solution_.verdict);
    }

    /// No draw is better than another, so its length is that of one line of perfect play. False if stopped.
    bool measure_draw(const IMove& first, Verdict& verdict) {
        if (verdict.value != Value::draw) return true;
        const std::unique_ptr<IBoard> line = board_->clone();
        line->push_move(first);
        int plies = 1;
        for (; !line->over(); ++plies) {
            if (plies == Worth::limit) return true;
            open(*line);
            const auto holds = [](const RootMove& move) { return move.known.at_least >= Worth::draw(); };
            if (std::ranges::none_of(*moves_, holds) && !test(*moves_, Worth::draw())) return false;
            const auto holding = std::ranges::find_if(*moves_, holds);
            if (holding == moves_->end())
                throw Error("the game's solver hints contradict its rules; check them");
            line->push_move(holding->move);
        }
        verdict.plies = plies;
        return true;
    }

    [[gnu::cold]] void report() {
        solution_.nodes = scheduler_.nodes();
        question_->report(solution_);
    }

    IEngine* engine_;
    const IBoard* board_;
    const Question* question_;
    Plan::Goal goal_;
    std::vector<RootMove>* moves_;
    Scheduler scheduler_;
    Solution solution_;
};

}  // namespace gameframe::solver
