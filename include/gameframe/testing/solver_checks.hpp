#pragma once

// Tests the solver's hints all at once: with them, it must still agree with a search that uses none.

#include <memory>
#include <optional>
#include <string>

#include <gameframe/search/isolver.hpp>
#include <gameframe/testing/inspection.hpp>

namespace gameframe::checking {

inline Worth plain_worth(const Verdict& verdict) {
    if (verdict.margin) return Worth::margin(*verdict.margin);
    if (verdict.value == Value::draw) return Worth::draw();
    return verdict.value == Value::win ? Worth::win_in(verdict.plies.value())
                                       : Worth::loss_in(verdict.plies.value());
}

/// Minimax with no pruning and no table, which gives up after a number of positions.
class PlainSolver {
public:
    explicit PlainSolver(int positions) : positions_left_(positions) {}

    /// The verdict for `seat`, with the plies to the end or the margin. `board` is left as it was.
    std::optional<Verdict> verdict(IBoard& board, Seat seat, int ply = 0) {
        constexpr int deepest = 200;
        if (const auto outcome = board.outcome()) {
            if (board.traits().scored)
                return Verdict{.value = outcome->value(seat), .margin = outcome->margin(seat)};
            return Verdict{.value = outcome->value(seat), .plies = ply};
        }
        if (--positions_left_ < 0 || ply > deepest) return std::nullopt;
        const int sign = board.teams().together(seat, board.turn()) ? 1 : -1;
        std::optional<Verdict> best;
        for (const IMove& move : board.moves()) {
            board.push_move(move);
            const std::optional<Verdict> next = verdict(board, seat, ply + 1);
            board.pop_move();
            if (!next) return std::nullopt;
            if (!best || sign * plain_worth(*next).rank() > sign * plain_worth(*best).rank()) best = next;
        }
        return best;
    }

private:
    int positions_left_;
};

/// Keeps one solver for the whole check, since unsound keys and symmetries show only where positions meet.
class SolverCheck {
public:
    /// How many positions were small enough to compare.
    int compared() const { return compared_; }

    Fault operator()(const Inspection& at) {
        const Traits game = at.board.traits();
        if (game.hidden || game.chance || at.board.teams().count() > 2 || at.board.over() || !at.moves)
            return std::nullopt;
        // The solver reads the hints of the positions after the one that it is given, so each move is
        // compared.
        PlainSolver plain(600);
        std::vector<Verdict> truths;
        for (const IMove& move : *at.moves) {
            const std::optional<Verdict> truth =
                plain.verdict(*board_after(at.board, move), at.board.turn(), 1);
            if (!truth) return std::nullopt;
            truths.push_back(*truth);
        }
        const Verdict best = std::ranges::max(truths, {}, plain_worth);
        if (const Bounds bounds = at.probe.bounds(at.board);
            plain_worth(best) < bounds.at_least || plain_worth(best) > bounds.at_most)
            return "the position is a " + to_string(best) + ", which bounds() rules out" +
                   (game.scored ? "" : "; note that Worth::margin needs a state with max_margin");

        for (const bool exact : {false, true}) {
            const std::vector<SolvedMove> claims = solve(at, exact);
            if (claims.empty()) return std::nullopt;
            for (std::size_t i = 0; i < truths.size(); ++i)
                if (contradicts(claims.at(i).verdict, truths[i]))
                    return "the solver finds " + quote(claims[i].move.text()) + " a " +
                           to_string(claims[i].verdict) + ", and a search without hints a " +
                           to_string(truths[i]) + "; one of the state's hints is unsound";
        }
        ++compared_;
        return std::nullopt;
    }

private:
    static bool contradicts(const Verdict& claim, const Verdict& truth) {
        if (claim.value != truth.value || (claim.margin && claim.margin != truth.margin)) return true;
        return claim.plies && truth.plies && truth.value != Value::draw && claim.plies != truth.plies;
    }

    std::vector<SolvedMove> solve(const Inspection& at, bool exact) {
        try {
            if (!solver_) solver_ = make_solver(at.searches, at.board, megabytes(256));
            const Solution solution = solver_->solve(at.board, {.exact = exact, .all_moves = true});
            return solution.complete ? solution.moves : std::vector<SolvedMove>();
        } catch (const Unsupported&) {  // too large for the solver, which is no fault of the game
            return {};
        }
    }

    std::unique_ptr<ISolver> solver_;
    int compared_ = 0;
};

}  // namespace gameframe::checking
