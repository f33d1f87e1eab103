#pragma once

#include <memory>

#include <gameframe/core/error.hpp>
#include <gameframe/core/ievaluator.hpp>
#include <gameframe/core/turn.hpp>
#include <gameframe/search/imodel.hpp>

namespace gameframe {

/// What a search may use. These are fixed when it is built, where Limits are given for each move.
struct SearchSettings {
    std::shared_ptr<const IEvaluator> evaluator{};  ///< Without one, a search knows only how games end.
    int threads = 1;
    Bytes memory = megabytes(256);  ///< A cap: memory is taken only as it is needed.
    /// Lets alpha-beta skip and shorten unpromising lines, and follow forcing ones further. It needs an
    /// evaluator and a game without chance. Its verdicts stay exact.
    bool selective = false;
};

/// A search that was compiled against one game's state, behind an interface that knows no game.
///
/// With a time limit, a searcher keeps what it learnt for the next move. Without one it keeps nothing, so on
/// one thread its answer depends only on the position, the limits and `random`.
class ISearcher {
public:
    virtual ~ISearcher() = default;

    /// Searches an unfinished position with a seat on turn, until a limit, a stop or a proof. The result's
    /// line always has a move. `turn.report` hears better answers on the way, but not the last.
    virtual Analysis search(const IBoard& board, const Turn& turn, Random& random) = 0;

    /// Whether a depth, with no other limit, ends a search.
    virtual bool stops_at_depth() const { return true; }

    /// @throws Unsupported if there are limits, and they would never end a search.
    void require_an_end(const Limits& limits) const {
        if (limits.depth && !limits.nodes && !limits.time && !stops_at_depth())
            throw Unsupported(
                "this player searches by MCTS, which a depth alone would never stop; add nodes or time");
    }
};

}  // namespace gameframe
