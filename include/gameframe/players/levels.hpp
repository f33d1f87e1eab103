#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include <gameframe/players/search_player.hpp>

namespace gameframe {

enum class Level : std::uint8_t {
    easy,    ///< Looks only at its own next move.
    medium,  ///< Thinks a little, but on one turn in eight no more than `easy`.
    hard,    ///< Thinks for about a second.
};

inline std::string to_string(Level level) {
    if (level == Level::easy) return "easy";
    return level == Level::medium ? "medium" : "hard";
}

namespace detail {

/// Plays as `hard` would, but within a level's budget.
class LevelSearcher final : public ISearcher {
public:
    LevelSearcher(const ISearchKit& kit, const IBoard& board, Level level, SearchSettings settings)
        : level_(level) {
        const Traits game = board.traits();
        const bool duel = game.seats <= 2 && !game.hidden;
        // Alpha-beta is the stronger with an evaluator, and MCTS without.
        judged_ = duel && settings.evaluator;
        if (duel && !judged_ && !game.chance && level == Level::hard) {
            settings.memory = Bytes(settings.memory.count() / 2);
            prover_ = kit.searcher(Algorithm::alpha_beta, board, settings);
        }
        main_ = kit.searcher(judged_ ? Algorithm::alpha_beta : Algorithm::mcts, board, settings);
    }

    Analysis search(const IBoard& board, const Turn& turn, Random& random) override {
        Turn own = turn;
        if (level_ != Level::hard) {
            const bool careless = level_ == Level::easy || random.below(8) == 0;
            own.limits = turn.limits.within(careless ? glance() : Limits{.nodes = judged_ ? 20'000 : 2'000});
        }
        if (!prover_) return main_->search(board, own, random);

        // Small games and endings can be played out exactly, which MCTS is slow to do.
        const Budget clock(turn);
        own.report = nullptr;
        if (own.limits.time) *own.limits.time /= 5;
        Analysis proof = prover_->search(board, own, random);
        if (proof.verdict) return proof;
        own = turn;
        if (own.limits.time) *own.limits.time -= clock.elapsed();
        return main_->search(board, own, random);
    }

private:
    Limits glance() const { return judged_ ? Limits{.depth = Depth(1)} : Limits{.nodes = 12}; }

    Level level_;
    bool judged_ = false;
    std::unique_ptr<ISearcher> main_;
    std::unique_ptr<ISearcher> prover_;
};

}  // namespace detail

/// An opponent of a given strength for any game. It chooses the search that fits the game and the evaluator.
class LevelPlayer final : public SearchPlayer {
public:
    /// `limits` replace `hard`'s second, and can only tighten the other levels.
    LevelPlayer(const ISearchKit& kit, const IBoard& board, Level level, const Limits& limits = {},
                const SearchSettings& settings = {})
        : SearchPlayer(to_string(level), std::make_unique<detail::LevelSearcher>(kit, board, level, settings),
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
