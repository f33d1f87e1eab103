#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <utility>

#include <gameframe/core/abstract_player.hpp>
#include <gameframe/search/searches.hpp>

namespace gameframe {

/// How long a search player thinks when neither it nor the referee sets a limit that stops it.
inline constexpr Duration default_thinking_time = std::chrono::milliseconds(900);

/// Plays the move that its searcher finds.
class SearchPlayer : public AbstractPlayer {
public:
    /// @throws Unsupported if `limits` would never stop the searcher.
    SearchPlayer(std::string name, std::unique_ptr<ISearcher> searcher, const Limits& limits)
        : AbstractPlayer(std::move(name)), searcher_(std::move(searcher)), limits_(limits) {
        searcher_->require_an_end(limits);
    }

    Action take_turn(IBoard& board, const Turn& turn) override {
        if (board.over()) throw IllegalMove("the game is over, so there is no move to choose");
        if (board.turn() == Seat::chance) throw Unsupported("chance is on turn; play one of its moves first");
        Turn own = turn;
        own.limits = limits_.within(turn.limits);
        const bool ends =
            own.limits.nodes || own.limits.time || (own.limits.depth && searcher_->stops_at_depth());
        if (!ends) own.limits.time = default_thinking_time;
        const Analysis analysis = searcher_->search(board, own, random());
        if (turn.report) turn.report(analysis);
        return analysis.line.front();
    }

private:
    std::unique_ptr<ISearcher> searcher_;
    Limits limits_;
};

/// Looks ahead with alpha-beta, and asks its evaluator where `limits` cut the search off.
class MinMaxAlphaBetaPlayer final : public SearchPlayer {
public:
    /// @throws Unsupported if the game has hidden information.
    MinMaxAlphaBetaPlayer(const SearchKit& kit, const IBoard& board, const Limits& limits = {},
                          const SearchSettings& settings = {})
        : SearchPlayer("alphabeta", make_searcher(kit, Algorithm::alpha_beta, board, settings), limits) {}
};

/// Plays any game by Monte Carlo tree search.
class MctsPlayer final : public SearchPlayer {
public:
    MctsPlayer(const SearchKit& kit, const IBoard& board, const Limits& limits = {},
               const SearchSettings& settings = {})
        : SearchPlayer("mcts", make_searcher(kit, Algorithm::mcts, board, settings), limits) {}
};

}  // namespace gameframe
