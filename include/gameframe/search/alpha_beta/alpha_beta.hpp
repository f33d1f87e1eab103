#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include <gameframe/search/alpha_beta/negamax.hpp>
#include <gameframe/search/isearcher.hpp>
#include <gameframe/search/parallel.hpp>

namespace gameframe {

/// Alpha-beta by iterative deepening, with aspiration windows, on one thread or several.
/// It averages over chance, and with more than two seats it plays as if all the others were allies.
template <GameState State>
class AlphaBetaSearcher final : public ISearcher {
public:
    /// @throws Unsupported if the game hides information, or if the memory is too little for a table.
    [[gnu::cold]] AlphaBetaSearcher(const IBoard& board, const SearchSettings& settings)
        : evaluator_(settings.evaluator), game_(board.traits()) {
        if (game_.hidden)
            throw Unsupported("alphabeta cannot play a game with hidden information; use mcts or hard");
        if (settings.memory < alpha_beta::Table::least_memory)
            throw Unsupported("alphabeta needs at least 1KB of memory; give it more");
        require_thread_count(settings.threads);
        if constexpr (Hashable<State>) table_ = alpha_beta::Table(settings.memory);
        for (int thread = 0; thread < settings.threads; ++thread)
            workers_.push_back(std::make_unique<Worker>(board, evaluator_.get(), table_, thread));
    }

    AlphaBetaSearcher(const AlphaBetaSearcher&) = delete;  // the workers point to the table
    AlphaBetaSearcher& operator=(const AlphaBetaSearcher&) = delete;
    ~AlphaBetaSearcher() override = default;

    Analysis search(const IBoard& board, const Turn& turn, Random& random) override {
        Budget budget(turn);
        const auto root = state_of<State>(board);
        table_.begin(turn.limits.time.has_value());
        for (const auto& worker : workers_) worker->begin(root.turn(), random.next());

        MoveList<Move> moves;
        list_moves(root, moves);
        if (moves.size() > alpha_beta::MoveQueue::most_moves)
            throw TooManyMoves("alphabeta serves up to 2^24 moves");
        Analysis analysis{.line = {to_imove(win_at_once_or_any(root, moves))}};
        if (moves.size() == 1 && !turn.report) return analysis;

        const int last_depth =
            std::min(turn.limits.depth.value_or(Depth(alpha_beta::deepest)).plies(), Worker::deepest_ply);
        alpha_beta::Pass best;
        for (int depth = 1; depth <= last_depth; ++depth) {
            // Growing takes time, which is wasted unless the next pass can get somewhere.
            if (budget.elapsed() < turn.limits.time.value_or(Duration::max()) / 2)
                table_.grow(2 * budget.nodes());
            const bool finished = deepen(root, depth, budget, best);
            if (!best.line.empty() && (finished || depth > 1)) analysis.line = line_of(root, best.line);
            if (!finished) break;
            analysis.depth = depth;
            analysis.nodes = budget.nodes();
            analysis.score = alpha_beta::to_score(best.value, game_);
            analysis.verdict = alpha_beta::to_verdict(best.value, depth, best.complete, game_);
            if (best.complete || depth == last_depth || (analysis.verdict && analysis.verdict->plies)) break;
            if (turn.report) turn.report(analysis);
        }
        analysis.nodes = budget.nodes();
        return analysis;
    }

private:
    using Move = typename State::Move;
    using Worker = alpha_beta::Negamax<State>;

    /// The move to fall back on if not even one ply can be searched.
    static const Move& win_at_once_or_any(const State& root, const MoveList<Move>& moves) {
        for (const Move& move : moves) {
            const auto outcome = after(root, move).outcome();
            if (outcome && outcome->won(root.turn())) return move;
        }
        return moves.front();
    }

    /// Searches to `depth`, first in a narrow window round the last value. Returns whether it finished; if
    /// not, `best` changes only to a move that was shown to be at least as good.
    bool deepen(const State& root, int depth, Budget& budget, alpha_beta::Pass& best) {
        constexpr int margin = 60;
        alpha_beta::Window window;
        if (depth > 3 && !game_.chance && !alpha_beta::is_decided(best.value))
            window = {best.value - margin, best.value + margin};
        for (;;) {
            const std::size_t first = best.line.empty() ? alpha_beta::Entry::no_move : best.line.front();
            const alpha_beta::Pass pass = run_threads(root, depth, window, first, budget);
            if (!pass.line.empty()) best = pass;
            if (!pass.finished) return false;
            if (pass.value <= window.alpha)
                window.alpha = -alpha_beta::infinity;
            else if (pass.value >= window.beta)
                window.beta = alpha_beta::infinity;
            else
                return true;
        }
    }

    alpha_beta::Pass run_threads(const State& root, int depth, alpha_beta::Window window, std::size_t first,
                                 Budget& budget) {
        // Helpers work only through the table, and only on passes long enough to pay for a thread.
        const bool helped = Hashable<State> && budget.nodes() > 1000;
        alpha_beta::Pass result;
        std::atomic<bool> done = false;
        const auto work = [&](int thread) {
            auto pass =
                workers_[static_cast<std::size_t>(thread)]->run(root, depth, window, first, budget, done);
            if (thread != 0) return;
            result = std::move(pass);
            done = true;
        };
        run_in_parallel(helped ? static_cast<int>(workers_.size()) : 1, work, [&budget] { budget.finish(); });
        return result;
    }

    [[gnu::cold]] static std::vector<IMove> line_of(State state, const std::vector<std::size_t>& indices) {
        std::vector<IMove> line;
        MoveList<Move> moves;
        for (const std::size_t index : indices) {
            list_moves(state, moves);
            line.push_back(to_imove(moves.at(index)));
            apply_move(state, moves[index]);
        }
        return line;
    }

    std::shared_ptr<const IEvaluator> evaluator_;
    Traits game_;
    alpha_beta::Table table_;
    std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace gameframe
