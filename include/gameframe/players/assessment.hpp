#pragma once

// How a game stands, and what each move is worth.

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <vector>

#include <gameframe/players/advice.hpp>
#include <gameframe/search/state_evaluator.hpp>

namespace gameframe {

/// A seat's prospects.
struct Estimate {
    double share = 0.5;              ///< Of the point, from 0 to 1.
    std::optional<Verdict> proof{};  ///< For that seat.

    static Estimate of(const Verdict& verdict) {
        return {(static_cast<int>(verdict.value) + 1) / 2.0, verdict};
    }
    static Estimate of(Score score) { return {expected_points(score)}; }
    static std::optional<Estimate> of(const Analysis& analysis) {
        if (analysis.verdict) return of(*analysis.verdict);
        return analysis.score ? std::optional(of(*analysis.score)) : std::nullopt;
    }

    /// The other side's prospects, in a game of two.
    Estimate reversed() const {
        Estimate other{1 - share, proof};
        if (proof) other.proof->value = -proof->value;
        if (proof && proof->margin) other.proof->margin = -*proof->margin;
        return other;
    }
};

struct EstimatedMove {
    IMove move;
    Estimate estimate;  ///< For the seat that plays it.
};

struct Assessment {
    Seat subject;         ///< Whose outlook it is.
    bool solved = false;  ///< The solver proved all of this.
    std::optional<Estimate> outlook{};
    std::vector<EstimatedMove> moves{};  ///< Unless each was asked for, only a proved best move.
    std::optional<Advice> advice{};      ///< Where a search can speak only for the seat to move.
};

struct Thoroughness {
    bool each_move = false;
    bool patient = false;  ///< Gives the solver a few seconds, and not a fraction of one.
};

/// Whether `viewer`'s copy of a position is enough to advise the seat on turn.
inline bool can_advise(const IBoard& seen, Seat viewer) {
    return !seen.over() && seen.turn().is_player() &&
           (!seen.traits().hidden || seen.traits().seats == 1 || seen.turn() == viewer);
}

namespace detail {

inline constexpr std::size_t most_estimated_moves = 400;

/// Estimates for a game of two sides and no secrets, in which one's loss is the other's gain.
struct DuelEstimator {
    Analyst* analyst;
    Seat seat;

    std::optional<Estimate> at(const IBoard& board, Duration time) const {
        if (const auto outcome = board.outcome()) return Estimate::of(Verdict{outcome->value(seat)});
        if (time < std::chrono::microseconds(100)) return std::nullopt;
        if (board.turn() == Seat::chance) return over_chance(board, time);
        const Advice advice = analyst->ask(board, {.time = time});
        if (const auto movers = Estimate::of(advice.analysis))
            return board.teams().together(seat, board.turn()) ? *movers : movers->reversed();
        // A search may play a forced move without scoring it.
        return board.moves().size() > 1 ? std::nullopt : after(board, advice.move, time / 2);
    }

    std::optional<Estimate> after(const IBoard& board, const IMove& move, Duration time) const {
        const auto next = board.clone();
        next->push_move(move);
        std::optional<Estimate> estimate = at(*next, time);
        if (estimate && estimate->proof && estimate->proof->plies) ++*estimate->proof->plies;
        return estimate;
    }

    std::optional<Estimate> over_chance(const IBoard& board, Duration time) const {
        const Moves rolls = board.moves();
        double sum = 0;
        double weights = 0;
        std::optional<Verdict> proof;  // what holds for every roll so far
        for (const IMove& roll : rolls) {
            const auto estimate = after(board, roll, time / (std::ssize(rolls) + 1));
            if (!estimate) return std::nullopt;
            if (weights == 0 && estimate->proof) proof = Verdict{estimate->proof->value};
            if (proof && (!estimate->proof || estimate->proof->value != proof->value)) proof.reset();
            sum += board.chance_weight(roll) * estimate->share;
            weights += board.chance_weight(roll);
        }
        return Estimate{sum / weights, proof};
    }

    /// Nothing if the moves are too many.
    std::vector<EstimatedMove> each_move(const IBoard& board, Duration time) const try {
        const Moves legal = board.moves();
        std::vector<EstimatedMove> moves;
        if (legal.size() > most_estimated_moves) return moves;
        for (const IMove& move : legal)
            if (const auto estimate = after(board, move, time / std::ssize(legal)))
                moves.push_back({move, *estimate});
        return moves;
    } catch (const TooManyMoves&) {
        return {};
    }
};

/// Puts what the solver proved in place of any estimates, even if it did not finish.
inline void add_proofs(Assessment& found, const Solution& solution, bool on_turn) {
    const auto add = [&found](const IMove& move, const Verdict& verdict) {
        const auto known = std::ranges::find(found.moves, move, &EstimatedMove::move);
        if (known == found.moves.end())
            found.moves.push_back({move, Estimate::of(verdict)});
        else if (!known->estimate.proof)
            known->estimate = Estimate::of(verdict);
    };
    for (const SolvedMove& solved : solution.moves) add(solved.move, solved.verdict);
    if (!solution.verdict) return;
    const Estimate movers = Estimate::of(*solution.verdict);
    found.outlook = on_turn ? movers : movers.reversed();
    if (solution.best) add(*solution.best, *solution.verdict);
}

}  // namespace detail

/// How the game stands for `viewer`, whose copy `board` is, or for seat 1 if that is a spectator: exactly if
/// the solver can tell in time, and otherwise as an estimate, if there is one to be had.
inline Assessment assess(Analyst& analyst, const IBoard& board, Seat viewer, Thoroughness wanted) {
    using namespace std::chrono_literals;
    const Duration time = wanted.each_move ? 400ms : 80ms;
    const bool each_move = wanted.each_move && can_advise(board, viewer);
    const Solution solution =
        board.over() ? Solution() : analyst.prove(board, each_move, wanted.patient ? 3s : 2 * time);
    Assessment found{viewer.is_player() ? viewer : Seat(0), solution.complete};
    const bool on_turn = board.teams().together(found.subject, board.turn());

    if (solution.complete) {
        detail::add_proofs(found, solution, on_turn);
    } else if (board.over() || (board.teams().count() == 2 && !board.traits().hidden)) {
        found.outlook = detail::DuelEstimator{&analyst, found.subject}.at(board, time / 2);
        if (each_move) found.moves = detail::DuelEstimator{&analyst, board.turn()}.each_move(board, 2 * time);
        detail::add_proofs(found, solution, on_turn);
    } else if (each_move || (can_advise(board, viewer) && on_turn)) {
        found.advice = analyst.ask(board, {.time = time});
        if (on_turn) found.outlook = Estimate::of(found.advice->analysis);
        for (const ScoredMove& choice : found.advice->analysis.choices)
            if (each_move && found.moves.size() < detail::most_estimated_moves)
                found.moves.push_back({choice.move, Estimate::of(choice.score)});
    }
    return found;
}

}  // namespace gameframe
