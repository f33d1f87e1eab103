#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <gameframe/search/solver/deepening.hpp>

namespace gameframe::solver {

/// Answers one Question about one unfinished position, by having its moves tested against targets.
///
/// It always tries the moves in the order that the hints give. So an exact answer's best move does not depend
/// on what the table holds, or on how many threads there are.
class RootSearch final : private IProofOwner {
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
          scheduler_(engine, question, *this),
          deepening_(scheduler_, goal_, board.traits().scored, question.all_moves) {}

    Solution answer() {
        open(*board_);
        bool complete = narrow(*moves_);
        publish_best();
        if (question_->all_moves) complete = value_each_move() && complete;
        if (complete) solution_.obstacle.clear();
        if (!solution_.obstacle.empty() && !solution_.verdict && !question_->all_moves && !limited() &&
            !question_->patience)
            throw Unsupported(solution_.obstacle);
        solution_.complete = complete && (goal_ != Plan::Goal::distance || measure_draws());
        scheduler_.finish();
        solution_.nodes = scheduler_.nodes();
        return std::move(solution_);
    }

private:
    /// The nodes after which a question with no limit of its own is given up, if play need never end.
    static constexpr std::uint64_t usual_patience = 50'000'000;

    bool limited() const { return question_->limits.time || question_->limits.nodes; }

    void open(const IBoard& board) {
        moves_->clear();
        engine_->open(board, question_->threads, *moves_);
        // A stable insertion sort, which unlike std::stable_sort allocates nothing and is quick to compile.
        for (RootMove* next = moves_->data(); next != moves_->data() + moves_->size(); ++next)
            for (RootMove* move = next; move != moves_->data() && move[-1].order < move->order; --move)
                std::swap(move[-1], *move);
    }

    /// Tests `moves` in turn until one reaches `target`. False if that was cut short.
    bool test(std::span<RootMove> moves, Worth target, bool with_probes) {
        tested_ = moves;
        target_ = target;
        return test_in_turn(moves, target, [&](const RootMove& move) {
            proving_ = &move;
            return scheduler_.prove(move.id, target, with_probes);
        });
    }

    /// Finds out as much as the goal asks about the best of `moves`. False if stopped or given up.
    bool narrow(std::span<RootMove> moves) {
        scheduler_.forget_obstacle();
        for (Plan plan(goal_);;) {
            const Bounds known = best_of(moves);
            if (plan.done(known)) return true;
            if (scheduler_.stopped()) return false;
            if (hopeless()) return give_up();
            if (scheduler_.obstacle() > Obstacle::repetition) {
                scheduler_.probe_alone();
                continue;
            }
            const std::uint64_t start = engine_->nodes();
            const Worth target = plan.next(known);
            // A quick target does the work of a probe, but only for these moves.
            test(moves, target, !plan.quick() || question_->all_moves);
            plan.record(engine_->nodes() - start);
        }
    }

    bool run_probes() override {
        if (measuring_) return scheduler_.obstacle() == Obstacle::none;
        deepening_.resume(*moves_);
        const Bounds known = best_of(tested_);
        return !known.decide(target_) && !proving_->known.decide(target_) && !Plan(goal_).done(known) &&
               !hopeless();
    }

    bool hopeless() const {
        if (scheduler_.obstacle() == Obstacle::none) return false;
        if (deepening_.finished()) return true;
        if (limited() && !question_->patience) return false;
        return engine_->nodes() - first_node_ > question_->patience.value_or(usual_patience);
    }

    [[gnu::cold]] bool give_up() {
        solution_.obstacle =
            "no more can be proved within " + std::to_string(deepening_.plies()) + " plies, and " +
            (scheduler_.obstacle() == Obstacle::length
                 ? "a line of play is too long to solve"
                 : "the game has a cycle, so it may be a draw by endless play") +
            (deepening_.finished() ? "; " : "; set a time to look further, or ") + "use the player 'hard'";
        return false;
    }

    void publish_best() {
        const Bounds known = best_of(*moves_);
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
            if (verdict.plies == Worth::slowest_win().plies())
                throw Unsupported("the line of play is too long to measure; ask only who wins");
        }
        return verdict;
    }

    [[gnu::cold]] bool value_each_move() {
        const auto move_at = [this](std::size_t id) {
            return &*std::ranges::find(*moves_, id, &RootMove::id);
        };
        bool complete = true;
        for (std::size_t id = 0; id < moves_->size(); ++id) complete = narrow({move_at(id), 1}) && complete;
        for (std::size_t id = 0; id < moves_->size(); ++id) {
            const RootMove& move = *move_at(id);
            if (Plan::has_value(move.known))
                solution_.moves.push_back({move.move, verdict_of(move.known)});
            else
                solution_.unsolved.push_back(move.move);
        }
        if (question_->exact || !solution_.verdict) publish_best();
        return complete;
    }

    bool measure_draws() {
        measuring_ = true;
        for (SolvedMove& solved : solution_.moves)
            if (!measure_draw(solved.move, solved.verdict)) return false;
        return measure_draw(*solution_.best, *solution_.verdict);
    }

    /// No draw is better than another, so its length is that of one line of perfect play, unless that
    /// may be endless. False if stopped.
    bool measure_draw(const IMove& first, Verdict& verdict) {
        if (verdict.value != Value::draw) return true;
        const std::unique_ptr<IBoard> line = board_->clone();
        line->push_move(first);
        int plies = 1;
        for (; !line->over(); ++plies) {
            if (plies == Worth::limit) return true;
            open(*line);
            const auto holds = [](const RootMove& move) { return move.known.at_least >= Worth::draw(); };
            scheduler_.forget_obstacle();
            if (std::ranges::none_of(*moves_, holds) && !test(*moves_, Worth::draw(), true))
                return !scheduler_.stopped();
            const auto holding = std::ranges::find_if(*moves_, holds);
            if (holding == moves_->end())
                throw Error("the game's solver hints contradict its rules; check them");
            line->push_move(holding->move);
        }
        verdict.plies = plies;
        return true;
    }

    [[gnu::cold]] void report() override {
        if (!measuring_ && tested_.size() == moves_->size()) publish_best();
        solution_.nodes = scheduler_.nodes();
        question_->report(solution_);
    }

    IEngine* engine_;
    const IBoard* board_;
    const Question* question_;
    Plan::Goal goal_;
    std::vector<RootMove>* moves_;
    Scheduler scheduler_;
    Deepening deepening_;
    std::uint64_t first_node_ = engine_->nodes();
    Solution solution_;

    // The test that is under way.
    std::span<RootMove> tested_;
    const RootMove* proving_ = nullptr;
    Worth target_{0};
    bool measuring_ = false;  // `moves_` belongs to a later position
};

}  // namespace gameframe::solver
