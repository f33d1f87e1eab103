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

/// What a solver has proved, for the seat to move.
struct Solution {
    std::optional<Verdict> verdict{};  ///< As much as is known; empty until that includes the value.
    std::optional<IMove> best{};  ///< The best move so far, which achieves the verdict. None after the end.
    std::vector<SolvedMove> moves{};  ///< If asked for: those solved so far, in the game's order.
    std::uint64_t nodes = 0;          ///< Positions visited.
    bool complete = false;            ///< False if it was stopped before it had all that was asked for.
    std::vector<IMove> unsolved{};    ///< If `moves` was asked for: the moves that it lacks.
    std::string obstacle{};           ///< Why it gave up before any limit was reached, if it did.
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
};

/// Proves the value of positions of one game, and keeps what it learns from one to the next.
class ISolver {
public:
    static constexpr Bytes default_memory = megabytes(1024);

    virtual ~ISolver() = default;

    /// @throws Unsupported if the game is not of a kind that can be solved, or does not fit in memory. Also
    /// if a cycle or an overlong line hides the value, unless the question has a limit or asks for all moves:
    /// the answer then has an `obstacle`.
    virtual Solution solve(const IBoard& board, const Question& question) = 0;

    /// Whether `Question::exact` costs about what the value does. Where a game has a dense index, it does
    /// not.
    virtual bool exact_is_cheap() const = 0;
};

/// @throws Unsupported, with a remedy, unless games of this kind have a value that can be proved.
inline void require_solvable(const Traits& traits, const Teams& teams) {
    const auto refuse = [](const std::string& what) {
        throw Unsupported("a game with " + what +
                          " cannot be solved exactly; use the player 'mcts' or 'hard'");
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

}  // namespace gameframe
