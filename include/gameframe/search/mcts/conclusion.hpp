#pragma once

// What the trees of a search say about its position.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include <gameframe/core/analysis.hpp>
#include <gameframe/search/mcts/leaf_evaluator.hpp>
#include <gameframe/search/mcts/selection.hpp>

namespace gameframe::mcts {

/// Adds what another tree knows of the same move.
inline void pool(Node& sum, const Node& other) {
    if (other.proven() && (!sum.proven() || other.plies < sum.plies)) sum = other;
    if (sum.proven() || other.visits == 0) return;
    if (sum.visits == 0) sum.mean = 0;
    const double visits = static_cast<double>(sum.visits) + other.visits;
    sum.mean = (sum.mean * sum.visits + other.mean * other.visits) / visits;
    sum.visits =
        static_cast<std::uint32_t>(std::min<double>(visits, std::numeric_limits<std::uint32_t>::max()));
}

/// A mean as Analysis gives it.
inline Score score_for(double mean, Goal goal) {
    if (goal == Goal::survival) return Score(static_cast<int>(std::max<double>(mean, 1 - Score::limit)));
    return gameframe::score_for(goal == Goal::win ? mean : even + even * squashed(mean - even));
}

/// The index of the child to play.
inline std::size_t best_child(std::span<const Node> children, const Job& job) {
    if (!job.best_first) return best_child(children, job.goal);
    // There a value takes in a refutation at once, long before the visits show it.
    const auto trust = [](const Node& child) { return child.mean + 0.04 * std::log1p(child.visits); };
    const Node* open = nullptr;
    for (const Node& child : children)
        if (!child.proven() && (open == nullptr || trust(child) > trust(*open))) open = &child;
    return static_cast<std::size_t>(better_of(best_proven(children), open, job.goal) - children.data());
}

/// Adds the moves expected after `node`, which the first move of `line` leads to.
[[gnu::cold]] inline void extend_line(std::vector<IMove>& line, const Job& job, const Tree& tree,
                                      const Node* node) {
    constexpr std::size_t longest = 40;
    const std::unique_ptr<IBoard> board = job.board.clone();
    while (node->child_count > 0 && line.size() < longest) {
        board->push_move(line.back());
        if (board->over() || board->turn() == Seat::chance) return;
        const std::size_t index = best_child(tree.children(*node), job);
        node = &tree.children(*node)[index];
        if (node->visits < 2 && !node->proven()) return;
        line.push_back(board->moves()[index]);
    }
}

/// The best of `moves`, which are the board's, by all the trees together.
[[gnu::cold]] inline Analysis conclude(std::span<const Tree> trees, const Job& job, const Moves& moves) {
    const IBoard& board = job.board;
    const Tree* guide = &trees.front();
    const Node* const first = guide->children(guide->root()).data();
    std::vector<Node> pooled(first, first + moves.size());
    for (const Tree& tree : trees.subspan(1)) {
        for (std::size_t index = 0; index < pooled.size(); ++index)
            pool(pooled[index], tree.children(tree.root())[index]);
        if (tree.root().proven()) guide = &tree;
    }
    const bool proven = guide->root().proven();
    // Equal leads need not be equal results, so the move must be the one that the verdict is about.
    const std::span<const Node> options =
        proven && job.goal != Goal::win ? guide->children(guide->root()) : std::span(pooled);
    const std::size_t index =
        proven ? static_cast<std::size_t>(best_proven(options) - options.data()) : best_child(options, job);
    const Node& best = pooled[index];

    Analysis analysis;
    analysis.line.push_back(moves[index]);
    // With secrets, what follows depends on the deal.
    if (!board.traits().hidden)
        extend_line(analysis.line, job, *guide, &guide->children(guide->root())[index]);
    analysis.depth = static_cast<int>(analysis.line.size());
    if (proven && guide->result(guide->root().proof).sure) {
        const Value value =
            value_of(guide->result(guide->root().proof).points, board.turn(), job.teams, job.goal);
        analysis.verdict = {value};
        // A longer proof need not be the shortest.
        if (value == Value::win && best.plies == 0 && !board.traits().scored) analysis.verdict->plies = 1;
        analysis.score = Score(static_cast<int>(value) * Score::limit);
    } else if (best.visits > 0 || best.proven() || job.best_first) {
        analysis.score = score_for(best.mean, job.goal);
    }
    for (std::size_t tried = 0; tried < pooled.size(); ++tried)
        if (pooled[tried].visits > 0 || pooled[tried].proven() || job.best_first)
            analysis.choices.push_back({moves[tried], score_for(pooled[tried].mean, job.goal)});
    return analysis;
}

}  // namespace gameframe::mcts
