#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <gameframe/core/imove.hpp>
#include <gameframe/core/outcome.hpp>
#include <gameframe/core/score.hpp>

namespace gameframe {

/// A proven result, for the seat to move.
struct Verdict {
    Value value = Value::draw;
    std::optional<int> plies{};   ///< Moves to the end, with the fastest win and the longest defence.
    std::optional<int> margin{};  ///< In a scored game.

    bool operator==(const Verdict&) const = default;
};

struct ScoredMove {
    IMove move;
    Score score;  ///< For the seat that plays it.
};

struct MixedMove {
    IMove move;
    double probability = 0;
};

/// What a player thinks of a position, so far.
struct Analysis {
    std::vector<IMove> line{};         ///< The best move first, then the play expected to follow.
    std::optional<Score> score{};      ///< For the seat to move; ±`Score::limit` for a proven win or loss.
    std::optional<Verdict> verdict{};  ///< Only if proven.
    int depth = 0;
    std::uint64_t nodes = 0;
    std::string note{};  ///< Anything else worth telling a person, such as "12 secrets remain".
    std::vector<ScoredMove> choices{};  ///< Each move that it tried, if it scores them all, as MCTS does.
    std::vector<MixedMove> mix{};  ///< Each legal move, if the player draws its own by known probabilities.
};

/// "win in 5 plies", "loss by 12", "draw".
inline std::string to_string(const Verdict& verdict) {
    std::string text = to_string(verdict.value);
    if (verdict.margin && *verdict.margin != 0)
        return text + " by " + std::to_string(*verdict.margin < 0 ? -*verdict.margin : *verdict.margin);
    if (verdict.plies)
        text += " in " + std::to_string(*verdict.plies) + (*verdict.plies == 1 ? " ply" : " plies");
    return text;
}

}  // namespace gameframe
