#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include <gameframe/players/search_player.hpp>

namespace gameframe {

enum class Level : std::uint8_t {
    easy,    ///< Looks only at its own next move, and slips on one turn in three.
    medium,  ///< Thinks a little, and slips on one turn in sixteen.
    hard,    ///< Thinks for about a second.
};

inline std::string to_string(Level level) {
    if (level == Level::easy) return "easy";
    return level == Level::medium ? "medium" : "hard";
}

namespace detail {

/// With more sides alpha-beta must take all the others for allies, and with secrets it cannot play at all.
inline bool suits_alpha_beta(const IBoard& board) {
    return board.teams().count() <= 2 && !board.traits().hidden;
}

/// Alpha-beta where it suits the game and there is an evaluator, unless that is a model which does better by
/// MCTS.
inline Algorithm fitting_algorithm(const IBoard& board, const IEvaluator* evaluator) {
    if (evaluator == nullptr || !suits_alpha_beta(board)) return Algorithm::mcts;
    return evaluator->as_model() != nullptr ? evaluator->as_model()->algorithm() : Algorithm::alpha_beta;
}

/// Searches by the fitting algorithm. Before MCTS with no evaluator, alpha-beta tries to prove the result,
/// which it does far sooner in small games and endings.
class FittingSearcher final : public ISearcher {
public:
    FittingSearcher(const SearchKit& kit, const IBoard& board, SearchSettings settings) {
        if (suits_alpha_beta(board) && !settings.evaluator && !board.traits().chance) {
            settings.memory = Bytes(settings.memory.count() / 2);
            prover_ = make_searcher(kit, Algorithm::alpha_beta, board, settings);
        }
        main_ = make_searcher(kit, fitting_algorithm(board, settings.evaluator.get()), board, settings);
    }

    Analysis search(const IBoard& board, const Turn& turn, Random& random) override {
        Turn rest = turn;
        if (prover_) {
            const Budget clock(turn);
            Turn attempt{turn.limits, turn.stop, [](const Analysis&) {}};
            if (turn.limits.time) *attempt.limits.time /= mcts::shape_of(board).bits < provable_bits ? 5 : 32;
            Analysis proof = prover_->search(board, attempt, random);
            if (proof.verdict || !(turn.limits.time || turn.limits.nodes)) return proof;
            if (turn.limits.time) *rest.limits.time -= clock.elapsed();
        }
        return main_->search(board, rest, random);
    }

    bool stops_at_depth() const override { return prover_ != nullptr || main_->stops_at_depth(); }

private:
    /// In a larger game the prover finds only short wins, and those take it little time.
    static constexpr double provable_bits = 80;

    std::unique_ptr<ISearcher> main_;
    std::unique_ptr<ISearcher> prover_;
};

/// The fitting search on a small budget. Now and then it slips, and moves on the strength of a dozen random
/// games, or one a move: in a small game, even a glance would otherwise be unbeatable.
class ModestSearcher final : public ISearcher {
public:
    ModestSearcher(const SearchKit& kit, const IBoard& board, Level level, const SearchSettings& settings)
        : careful_(kit, board, settings),
          hasty_(make_searcher(kit, Algorithm::mcts, board,
                               {.memory = std::max(settings.memory, room_for_any_moves)})),
          turns_a_slip_(level == Level::easy ? 3 : 16) {
        if (fitting_algorithm(board, settings.evaluator.get()) == Algorithm::alpha_beta)
            budget_ = level == Level::easy ? Limits{.depth = Depth(1)} : Limits{.nodes = 20'000};
        else
            budget_.nodes = level == Level::easy ? 30 : 2'000;
    }

    Analysis search(const IBoard& board, const Turn& turn, Random& random) override {
        const bool slips = random.below(turns_a_slip_) == 0;
        Turn own = turn;
        Limits budget = slips ? Limits{.nodes = 12} : budget_;
        // A move that was never tried cannot be chosen, and it may be the only sane one.
        if (budget.nodes) budget.nodes = std::max<std::uint64_t>(*budget.nodes, board.moves().size());
        own.limits = turn.limits.within(budget);
        return slips ? hasty_->search(board, own, random) : careful_.search(board, own, random);
    }

private:
    static constexpr Bytes room_for_any_moves = mcts::Tree::least_memory(mcts::Node::most_children);

    FittingSearcher careful_;
    std::unique_ptr<ISearcher> hasty_;
    std::uint32_t turns_a_slip_;
    Limits budget_;
};

inline std::unique_ptr<ISearcher> searcher_for(const SearchKit& kit, const IBoard& board, Level level,
                                               SearchSettings settings) {
    settings.selective = level == Level::hard;
    if (level == Level::hard) return std::make_unique<FittingSearcher>(kit, board, settings);
    return std::make_unique<ModestSearcher>(kit, board, level, settings);
}

}  // namespace detail

/// An opponent of a given strength for any game. It chooses the search that fits the game and the evaluator.
class LevelPlayer final : public SearchPlayer {
public:
    /// `limits` replace `hard`'s second, and can only tighten the other levels.
    LevelPlayer(const SearchKit& kit, const IBoard& board, Level level, const Limits& limits = {},
                const SearchSettings& settings = {})
        : SearchPlayer(to_string(level), detail::searcher_for(kit, board, level, settings),
                       level == Level::hard ? limits : limits.within({.nodes = 20'000})) {}
};

/// An opponent for a board, with no registry: `auto bot = make_player(board, Level::hard);`
template <class Board>
std::unique_ptr<IPlayer> make_player(const Board& board, Level level, const SearchSettings& settings = {}) {
    return std::make_unique<LevelPlayer>(search_kit<Board>(), board, level, Limits{}, settings);
}

/// One search by name: `make_player(board, Algorithm::alpha_beta, {.depth = Depth(6)})`.
template <class Board>
std::unique_ptr<IPlayer> make_player(const Board& board, Algorithm algorithm, const Limits& limits = {},
                                     const SearchSettings& settings = {}) {
    if (algorithm == Algorithm::mcts)
        return std::make_unique<MctsPlayer>(search_kit<Board>(), board, limits, settings);
    return std::make_unique<MinMaxAlphaBetaPlayer>(search_kit<Board>(), board, limits, settings);
}

}  // namespace gameframe
