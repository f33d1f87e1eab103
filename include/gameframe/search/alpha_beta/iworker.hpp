#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

#include <gameframe/search/alpha_beta/state_stack.hpp>
#include <gameframe/search/alpha_beta/transposition_table.hpp>
#include <gameframe/search/alpha_beta/values.hpp>
#include <gameframe/search/budget.hpp>

namespace gameframe::alpha_beta {

/// The values of interest lie strictly between `alpha` and `beta`.
struct Window {
    Merit alpha = -infinity;
    Merit beta = infinity;

    Window flipped() const { return {-beta, -alpha}; }
    /// What a search within this window tells by returning `value`.
    Bound bound_of(Merit value) const {
        if (value >= beta) return Bound::lower;
        return value > alpha ? Bound::exact : Bound::upper;
    }
    /// Whether a value, known as this kind of bound, shows that the true one lies outside.
    bool is_settled_by(Merit value, Bound bound) const {
        return (value >= beta && bound != Bound::upper) || (value <= alpha && bound != Bound::lower);
    }
    /// Whether it asks for a value, and not merely on which side of one the truth lies.
    bool is_open() const { return beta - alpha > 1; }
};

/// The best of a position's moves, as an index.
struct Choice {
    Merit value = -infinity;
    std::size_t move = Entry::no_move;
};

/// What one search of the root to a fixed depth found.
struct Pass {
    Merit value = -infinity;
    bool finished = false;  ///< If not, `value` and `line` come from the moves that were finished.
    bool complete = false;  ///< No line was cut short.
    std::vector<std::size_t>
        line{};             ///< Indices into each position's moves, last first. Empty if none beat alpha.
    Merit aspiration = 60;  ///< How far the next pass's value may be expected to differ.
};

/// One thread's share of a search: the half of alpha-beta that is compiled against a game's state.
class IWorker {
public:
    virtual ~IWorker() = default;

    /// Forgets what earlier searches taught it about the game.
    virtual void forget() {}
    /// Turns to `board`. `shuffle` decides among root moves of equal worth.
    virtual void begin(const IBoard& board, const Scale& scale, std::uint64_t shuffle) = 0;
    /// Searches with the move of index `first` first, until done, out of budget or `called_off`.
    virtual Pass run(int depth, Window window, std::size_t first, Budget& budget,
                     const std::atomic<bool>& called_off) = 0;
};

/// How to make workers for one game, and what they can do.
struct Workers {
    /// A thread other than number 0 tries the moves near the root in an order of its own, and so fills the
    /// table with what thread 0 will need later.
    std::unique_ptr<IWorker> (*make)(const IBoard& board, const IEvaluator* evaluator,
                                     TranspositionTable& table, int thread);
    /// All that a selective worker needs of the game.
    std::unique_ptr<IStateStack> (*make_stack)(const IBoard& board, const IEvaluator* evaluator);
    bool use_table;
    int deepest_ply;
};

}  // namespace gameframe::alpha_beta
