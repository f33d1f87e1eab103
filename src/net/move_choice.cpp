#include "net/move_choice.hpp"

#include <algorithm>

#include <gameframe/players/search_player.hpp>
#include <gameframe/search/budget.hpp>

namespace gameframe::net {
namespace {

/// What `think` makes of a move, for the seat that plays it. Where chance moves next, that is nothing.
Analysis analysis_of_move(const IMove& move, const IBoard& board, Turn turn, const Think& think) {
    const std::unique_ptr<IBoard> next = board.clone();
    next->push_move(move);
    Analysis analysis;
    if (const auto outcome = next->outcome()) {
        const Value value = outcome->value(board.turn());
        analysis = {.score = Score(static_cast<int>(value) * Score::limit), .verdict = Verdict{value, 0}};
    } else if (next->turn().is_player()) {
        turn.report = [&analysis](const Analysis& latest) { analysis = latest; };
        think(*next, turn);
        if (next->team_of(next->turn()) != board.team_of(board.turn())) {
            if (analysis.score) analysis.score = -*analysis.score;
            if (auto& verdict = analysis.verdict)
                verdict->value = static_cast<Value>(-static_cast<int>(verdict->value));
        }
    }
    if (analysis.verdict && analysis.verdict->plies) ++*analysis.verdict->plies;
    analysis.line.insert(analysis.line.begin(), move);
    ++analysis.depth;
    return analysis;
}

/// The score, and then the faster win or the slower loss.
std::pair<Score, int> merit(const Analysis& analysis) {
    const Verdict verdict = analysis.verdict.value_or(Verdict());
    return {analysis.score.value_or(Score()),
            -static_cast<int>(verdict.value) * verdict.plies.value_or(default_ply_cap)};
}

}  // namespace

IMove best_among(const Moves& moves, const IBoard& board, const Turn& turn, const Think& think) {
    const Budget clock(turn);
    const std::optional<Duration> time = turn.limits.any() ? turn.limits.time : default_thinking_time;
    Turn each = turn;
    if (auto& depth = each.limits.depth) depth = Depth(std::max(depth->plies() - 1, 1));
    if (auto& nodes = each.limits.nodes) *nodes /= moves.size();

    // Rounds that double in length, so that a `stop` finds all the moves searched alike.
    Analysis best;
    std::uint64_t nodes = 0;
    for (Duration slice = std::chrono::milliseconds(10);; slice *= 2) {
        const Duration start = clock.elapsed();
        if (time) each.limits.time = std::clamp((*time - start) / std::ssize(moves), Duration(), slice);
        std::vector<Analysis> round;
        for (const IMove& move : moves) {
            round.push_back(analysis_of_move(move, board, each, think));
            nodes += round.back().nodes;
        }
        const bool cut_short = turn.stop.stop_requested() || (time && *each.limits.time < slice / 2);
        if (!cut_short || best.line.empty()) best = *std::ranges::max_element(round, {}, merit);
        best.nodes = nodes;
        turn.report(best);
        if (!time || cut_short || clock.elapsed() - start < slice / 2) return best.line.front();
    }
}

}  // namespace gameframe::net
