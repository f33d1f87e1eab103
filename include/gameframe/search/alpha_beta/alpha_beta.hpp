#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <vector>

#include <gameframe/search/alpha_beta/negamax.hpp>
#include <gameframe/search/isearcher.hpp>
#include <gameframe/support/parallel.hpp>

namespace gameframe {

namespace alpha_beta {

/// All of the search that needs no knowledge of the state: iterative deepening, aspiration windows and
/// threads.
class Searcher : public ISearcher {
public:
    /// @throws Unsupported if the game hides information, or if the memory is too little for a table.
    Searcher(const Workers& kind, const IBoard& board, const SearchSettings& settings)
        : kind_(kind), evaluator_(settings.evaluator), game_(board.traits()) {
        if (game_.hidden)
            throw Unsupported("alphabeta cannot play a game with hidden information; use mcts or hard");
        if (settings.memory < TranspositionTable::least_memory)
            throw Unsupported("alphabeta needs at least 1KB of memory; give it more");
        require_thread_count(settings.threads);
        if (kind.use_table) table_ = TranspositionTable(settings.memory);
        // Helpers work only through the table.
        for (int thread = 0; thread < (kind.use_table ? settings.threads : 1); ++thread)
            workers_.push_back(kind.make(board, evaluator_.get(), table_, thread));
    }

    Searcher(const Searcher&) = delete;  // the workers point to the table
    Searcher& operator=(const Searcher&) = delete;
    ~Searcher() override = default;

    Analysis search(const IBoard& board, const Turn& turn, Random& random) final {
        Budget budget(turn);
        const Moves moves = board.moves();
        if (moves.empty()) throw_no_moves();
        if (moves.size() > MoveQueue::most_moves) throw TooManyMoves("alphabeta serves up to 2^24 moves");
        if (moves.size() == 1 && !turn.report) return {.line = {moves.front()}};
        table_.begin(turn.limits.time.has_value());
        for (const auto& worker : workers_) worker->begin(board, random.next());

        const int last_depth =
            std::min(turn.limits.depth.value_or(Depth(deepest)).plies(), kind_.deepest_ply);
        Analysis analysis;
        Pass best;
        for (int depth = 1; depth <= last_depth; ++depth) {
            // Growing takes time, which is wasted unless the next pass can get somewhere.
            if (budget.elapsed() < turn.limits.time.value_or(Duration::max()) / 2)
                table_.grow(2 * budget.nodes());
            if (!deepen(depth, budget, best)) break;
            analysis.depth = depth;
            analysis.score = to_score(best.value, game_);
            analysis.verdict = to_verdict(best.value, depth, best.complete, game_);
            if (best.complete || depth == last_depth || (analysis.verdict && analysis.verdict->plies)) break;
            if (!turn.report) continue;
            analysis.line = line_of(board, best);
            analysis.nodes = budget.nodes();
            turn.report(analysis);
        }
        analysis.line =
            analysis.depth > 0 ? line_of(board, best) : std::vector{win_at_once_or_any(board, moves)};
        analysis.nodes = budget.nodes();
        return analysis;
    }

private:
    /// The move to fall back on if not even one ply could be searched.
    static IMove win_at_once_or_any(const IBoard& board, const Moves& moves) {
        for (const IMove& move : moves) {
            const std::unique_ptr<IBoard> next = board.clone();
            next->push_move(move);
            if (next->over() && next->outcome()->won(board.turn())) return move;
        }
        return moves.front();
    }

    /// Searches to `depth`, first in a narrow window round the last value. Returns whether it finished; if
    /// not, `best` changes only to a move that was shown to be at least as good.
    bool deepen(int depth, Budget& budget, Pass& best) {
        constexpr int margin = 60;
        Window window;
        if (depth > 3 && !game_.chance && !is_decided(best.value))
            window = {best.value - margin, best.value + margin};
        for (;;) {
            const Pass pass =
                run_threads(depth, window, best.line.empty() ? Entry::no_move : best.line.back(), budget);
            if (!pass.line.empty()) best = pass;
            if (!pass.finished) return false;
            if (pass.value <= window.alpha)
                window.alpha = -infinity;
            else if (pass.value >= window.beta)
                window.beta = infinity;
            else
                return true;
        }
    }

    Pass run_threads(int depth, Window window, std::size_t first, Budget& budget) {
        Pass result;
        std::atomic<bool> done = false;
        const auto work = [&](int thread) {
            Pass pass = workers_[static_cast<std::size_t>(thread)]->run(depth, window, first, budget, done);
            if (thread != 0) return;
            result = std::move(pass);
            done = true;
        };
        const bool worth_threads = budget.nodes() > 1000;
        run_in_parallel(worth_threads ? static_cast<int>(workers_.size()) : 1, work,
                        [&budget] { budget.finish(); });
        return result;
    }

    static std::vector<IMove> line_of(const IBoard& start, const Pass& pass) {
        std::vector<IMove> line;
        const std::unique_ptr<IBoard> board = start.clone();
        for (std::size_t left = pass.line.size(); left > 0; --left) {
            line.push_back(board->moves().at(pass.line[left - 1]));
            board->push_move(line.back());
        }
        return line;
    }

    Workers kind_;
    std::shared_ptr<const IEvaluator> evaluator_;
    Traits game_;
    TranspositionTable table_;
    std::vector<std::unique_ptr<IWorker>> workers_;
};

}  // namespace alpha_beta

/// Alpha-beta on one thread or several. It averages over chance, and with more than two seats it plays as if
/// all the others were allies.
template <GameState State>
class AlphaBetaSearcher final : public alpha_beta::Searcher {
public:
    AlphaBetaSearcher(const IBoard& board, const SearchSettings& settings)
        : Searcher(alpha_beta::workers_for<State>, board, settings) {}
};

}  // namespace gameframe
