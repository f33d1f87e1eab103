#include <algorithm>
#include <memory>
#include <optional>
#include <string>

#include <gameframe/search/retrograde.hpp>
#include <gameframe/support/parallel.hpp>

#include "search/retrograde/settling.hpp"
#include "search/retrograde/walk.hpp"
#include "support/number_text.hpp"

namespace gameframe {
namespace retrograde {
namespace {

/// The positions of the game so far that one more visit would draw. The rest of the past cannot matter, since
/// the fastest win visits no position twice.
Keys drawn_positions(const IBoard& board) {
    Keys seen{board.repetition_key()};
    for (const std::unique_ptr<IBoard> earlier = board.clone(); earlier->ply() > 0;) {
        earlier->pop_move();
        seen.push_back(earlier->repetition_key());
    }
    std::sort(seen.begin(), seen.end());
    Keys drawn;
    const auto others = static_cast<std::size_t>(board.repetitions_to_draw() - 2);
    for (std::size_t first = 0; first + others < seen.size(); ++first)
        if (seen[first] == seen[first + others]) drawn.push_back(seen[first]);
    return drawn;
}

class RetrogradeSolver final : public ISolver {
public:
    RetrogradeSolver(const solver::Stepper& stepper, const IBoard& board, Bytes memory)
        : stepper_(stepper), stakes_(board), memory_(memory) {
        if (board.traits().hidden)
            throw Unsupported(
                "a game with hidden information cannot be solved exactly; use the player 'hard'");
        solver::require_memory(memory);
        if (stepper.expand == nullptr)
            throw Unsupported("this game's positions cannot be told apart; give its state a 'key'");
    }

    Solution solve(const IBoard& board, const Question& question) override {
        require_thread_count(question.threads);
        solver::require_no_depth(question.limits);
        if (const auto outcome = board.outcome()) return at_the_end(board, *outcome, question);

        Keys drawn = stepper_.repetition_words > 0 ? drawn_positions(board) : Keys();
        if (atlas_ && atlas_->drawn != drawn) forget();
        Watch watch(question, memory_, [&] { question.report(unfinished(board, question, watch)); });
        // Earlier questions may have left positions that this one does not need.
        for (bool fresh = !atlas_;; fresh = true) {
            if (fresh) atlas_.emplace(stepper_, stakes_.sides(), drawn);
            try {
                return extend(board, question, watch);
            } catch (const Full&) {
                const std::uint64_t reached = atlas_->positions();
                forget();
                if (fresh) refuse(reached);
            } catch (...) {
                forget();
                throw;
            }
        }
    }

    bool exact_is_cheap() const override { return true; }

private:
    void forget() {
        walk_.reset();
        atlas_.reset();
    }

    Solution extend(const IBoard& board, const Question& question, Watch& watch) {
        const Atlas::Mark before = atlas_->mark();
        settled_ = atlas_->positions();
        if (!walk_) walk_.emplace(stepper_, stakes_, *atlas_);
        try {
            const Root root = walk_->from(board, question.all_moves, watch);
            Settling(*atlas_, stakes_, stepper_.repetition_words > 0, watch).from(before.nodes, settled_);
            Solution solution = answer(board, question, root);
            solution.nodes = watch.expanded();
            return solution;
        } catch (const Stopped&) {
            Solution solution = unfinished(board, question, watch);
            walk_.reset();
            if (before.nodes == 0)
                atlas_.reset();
            else
                atlas_->go_back(before);
            return solution;
        }
    }

    Census census() const { return {atlas_->positions(), settled_, atlas_->decisions, atlas_->sweeps}; }

    /// Nothing is known of the first position until the last is settled.
    Solution unfinished(const IBoard& board, const Question& question, const Watch& watch) const {
        Solution solution{.nodes = watch.expanded(), .census = census()};
        if (board.turn() == Seat::chance) return solution;
        const Moves moves = board.moves();
        solution.best = moves.front();
        if (question.all_moves) solution.unsolved.assign(moves.begin(), moves.end());
        return solution;
    }

    Solution answer(const IBoard& board, const Question& question, const Root& root) const {
        const Graph& graph = atlas_->graph;
        const Moves moves = board.moves();
        const Side side = stakes_.side_of(subject_of(board));
        Solution solution{.complete = true, .census = census()};
        if (!root.node) {
            ++solution.census->positions;
            ++solution.census->settled;
            if (board.turn().is_player()) ++solution.census->decisions;
        }

        if (board.turn() == Seat::chance) {
            solution.expected = graph.mean(root.moves, side);
        } else {
            const std::size_t best = root.win                          ? *root.win
                                     : graph.many_sided() && root.node ? graph.nodes[*root.node].mark
                                                                       : graph.best(root.moves, side);
            const NodeId next = root.moves[root.moves.size() == moves.size() ? best : 0].to;
            solution.best = moves[best];
            if (stakes_.has_verdicts())
                solution.verdict = verdict_after(next, side, question);
            else
                solution.expected = graph.value(next, side);
        }

        for (std::size_t move = 0; question.all_moves && move < moves.size(); ++move) {
            const NodeId next = root.moves[move].to;
            if (stakes_.has_verdicts())
                solution.moves.push_back({moves[move], verdict_after(next, side, question)});
            else
                solution.expected_moves.push_back({moves[move], graph.value(next, side)});
        }
        return solution;
    }

    Verdict verdict_after(NodeId next, Side side, const Question& question) const {
        const auto value = static_cast<int>(atlas_->graph.value(next, side));
        Verdict verdict{static_cast<Value>(std::clamp(value, -1, 1))};
        if (question.exact && stakes_.scored())
            verdict.margin = value;
        else if (question.exact && value != 0)
            verdict.plies = static_cast<int>(atlas_->graph.nodes[next].plies) + 1;
        return verdict;
    }

    Solution at_the_end(const IBoard& board, const Outcome& outcome, const Question& question) const {
        if (stakes_.has_verdicts()) return solver::final_solution(board, outcome, question.exact);
        return {.complete = true, .expected = stakes_.payoff(outcome, subject_of(board)), .census = Census()};
    }

    [[noreturn]] void refuse(std::uint64_t reached) const {
        throw Unsupported(
            "the positions do not fit in " + size_text(memory_) + ": the solver had reached " +
            with_commas(reached) + "; " + (stepper_.key_words == 0 ? "give the game's state a 'key', " : "") +
            "set the memory higher, solve a smaller game or a later position, or use the player "
            "'hard'");
    }

    static std::string size_text(Bytes size) {
        for (const auto& [shift, unit] : {std::pair(30, "GB"), std::pair(20, "MB")})
            if (size.count() % (std::size_t{1} << shift) == 0)
                return std::to_string(size.count() >> shift) + unit;
        return with_commas(size.count() >> 10) + "KB";
    }

    solver::Stepper stepper_;
    Stakes stakes_;
    Bytes memory_;
    std::optional<Atlas> atlas_;
    std::optional<Walk> walk_;  // kept, since its memory costs more than a question about a known position
    std::uint64_t settled_ = 0;
};

}  // namespace
}  // namespace retrograde

std::unique_ptr<ISolver> make_retrograde_solver(const solver::Stepper& stepper, const IBoard& board,
                                                Bytes memory) {
    return std::make_unique<retrograde::RetrogradeSolver>(stepper, board, memory);
}

}  // namespace gameframe
