#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include <gameframe/core/analysis.hpp>
#include <gameframe/core/iboard.hpp>
#include <gameframe/core/limits.hpp>

namespace gameframe {

struct SolvedMove {
    IMove move;
    Verdict verdict;  ///< For the seat that plays it, with the move itself among the plies.
};

struct ExpectedMove {
    IMove move;
    double expected;  ///< For the seat that the Solution is for.
};

/// How far a walk through a game's positions has come, in this question and those before it.
struct Census {
    std::uint64_t positions = 0;  ///< Those reached, without the endings.
    std::uint64_t settled = 0;    ///< Those that have their value.
    std::uint64_t decisions = 0;  ///< Those with a seat on turn.
    std::uint64_t sweeps = 0;     ///< The most times that any one was valued.
};

/// What a solver has proved, for the seat to move; or for the first seat, if chance is on turn.
struct Solution {
    std::optional<Verdict> verdict{};  ///< As much as is known; empty until that includes the value.
    std::optional<IMove> best{};  ///< The best move so far, which achieves the verdict. None after the end.
    std::vector<SolvedMove> moves{};  ///< If asked for: those solved so far, in the game's order.
    std::uint64_t nodes = 0;          ///< Positions visited.
    bool complete = false;            ///< False if it was stopped before it had all that was asked for.
    std::vector<IMove> unsolved{};    ///< If `moves` was asked for: the moves that it lacks.
    std::string obstacle{};           ///< Why it gave up before any limit was reached, if it did.
    /// In place of a verdict, unless the game `has_verdicts`: the mean result of best play. A win counts 1
    /// and a loss -1. In a scored game it is a lone side's points, or a side's points less the mean of all
    /// sides'.
    std::optional<double> expected{};
    std::vector<ExpectedMove> expected_moves{};  ///< Likewise in place of `moves`.
    std::optional<Census> census{};              ///< If it comes from a walk, and not from a proof.
};

/// What to find out, and for how long to try.
struct Question {
    bool exact = false;      ///< Also the plies to the end, or the margin in a scored game.
    bool all_moves = false;  ///< Also each move's verdict.
    int threads = 1;
    Limits limits{};  ///< Nodes and time. A proof has no depth limit.
    std::stop_token stop{};
    /// If set, hears what is known about ten times a second, on the calling thread.
    std::function<void(const Solution&)> report{};
    /// If set, a proof that has met a cycle stops with an `obstacle` after about this many nodes.
    std::optional<std::uint64_t> patience{};
};

/// Proves the value of positions of one game, and keeps what it learns from one to the next.
class ISolver {
public:
    static constexpr Bytes default_memory = megabytes(1024);
    static constexpr Bytes least_memory{std::size_t{64} << 10};

    virtual ~ISolver() = default;

    /// @throws Unsupported if the game is not of a kind that can be solved, or does not fit in memory. Also
    /// if a cycle or an overlong line hides the value, unless the question has a limit or asks for all moves:
    /// the answer then has an `obstacle`.
    virtual Solution solve(const IBoard& board, const Question& question) = 0;

    /// Whether `Question::exact` costs about what the value does. Where a game has a dense index, it does
    /// not.
    virtual bool exact_is_cheap() const = 0;
};

/// The seat that a Solution is for.
inline Seat subject_of(const IBoard& board) { return board.turn().is_player() ? board.turn() : Seat(0); }

/// Whether best play in a game with no secrets has a sure result, and not only an expected one.
inline bool has_verdicts(const IBoard& board) { return !board.traits().chance && board.teams().count() <= 2; }

/// @throws Unsupported, with a remedy, unless games of this kind have a value that can be proved.
inline void require_solvable(const Traits& traits, const Teams& teams) {
    const auto refuse = [](const std::string& what) {
        throw Unsupported("a game with " + what +
                          " has no sure result to prove; use the runtime's player 'perfect', or 'hard'");
    };
    if (traits.hidden) refuse("hidden information");
    if (traits.chance) refuse("chance moves");
    if (teams.count() > 2) refuse("more than two seats or teams");
}

/// Whether a lone seat or team plays for points. Any ending above 0 then has the value of a win, so only an
/// exact answer tells a good move from a bad one.
inline bool only_points_count(const IBoard& board) {
    return board.traits().scored && board.teams().count() == 1;
}

namespace solver {

inline void require_memory(Bytes memory) {
    if (memory < ISolver::least_memory)
        throw Unsupported("the solver needs more memory; allow it at least 64KB");
}

inline void require_no_depth(const Limits& limits) {
    if (limits.depth) throw Unsupported("a proof has no depth limit; limit its nodes or its time");
}

/// The answer about a game that is over.
inline Solution final_solution(const IBoard& board, const Outcome& outcome, bool exact) {
    Verdict verdict{outcome.value(board.turn())};
    if (exact) (board.traits().scored ? verdict.margin : verdict.plies) = outcome.margin(board.turn());
    return {.verdict = verdict, .complete = true};
}

}  // namespace solver
}  // namespace gameframe
