#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <gameframe/search/alpha_beta/selective.hpp>
#include <gameframe/search/alpha_beta/worker_pool.hpp>
#include <gameframe/search/alpha_beta/workers.hpp>
#include <gameframe/search/isearcher.hpp>

namespace gameframe {

namespace alpha_beta {

/// All of the search that needs no knowledge of the state: iterative deepening, and what it proves.
class Searcher : public ISearcher {
public:
    /// @throws Unsupported if the game hides information, or if the memory is too little for a table.
    Searcher(const Workers& kind, const IBoard& board, const SearchSettings& settings)
        : kind_(kind), evaluator_(settings.evaluator), scale_(scale_for(board, evaluator_.get())) {
        if (board.traits().hidden)
            throw Unsupported("alphabeta cannot play a game with hidden information; use mcts or hard");
        if (settings.memory < TranspositionTable::least_memory)
            throw Unsupported("alphabeta needs at least 1KB of memory; give it more");
        require_thread_count(settings.threads);
        if (kind.use_table) table_ = TranspositionTable(settings.memory);
        // Helpers work only through the table.
        const int threads = kind.use_table ? settings.threads : 1;
        const bool selects =
            settings.selective && evaluator_ && !scale_.averages() && !scale_.expects_points();
        for (int thread = 0; thread < threads; ++thread) {
            exact_.add(kind.make(board, evaluator_.get(), table_, thread));
            if (selects)
                selective_.add(std::make_unique<Selective>(kind, board, evaluator_.get(), table_, thread));
        }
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
        WorkerPool& workers = selective_.empty() ? exact_ : selective_;
        if (!turn.limits.time) workers.forget();
        workers.begin(board, scale_, random);

        const int last_depth =
            std::min(turn.limits.depth.value_or(Depth(deepest)).plies(), kind_.deepest_ply);
        Analysis analysis;
        Pass best;
        for (int depth = 1; depth <= last_depth; ++depth) {
            // Growing takes time, which is wasted unless the next pass can get somewhere.
            if (budget.elapsed() < turn.limits.time.value_or(Duration::max()) / 2)
                table_.grow(2 * budget.nodes());
            if (!workers.deepen(depth, budget, best)) break;
            analysis.depth = depth;
            analysis.score = scale_.to_score(best.value, best.complete);
            analysis.verdict = scale_.to_verdict(best.value, selective_.empty() ? depth : 0, best.complete);
            if (best.complete || depth == last_depth || scale_.ends_within(best.value, depth)) break;
            if (!turn.report) continue;
            analysis.line = line_of(board, best);
            analysis.nodes = budget.nodes();
            turn.report(analysis);
        }
        if (analysis.depth > 0 && best.finished && best.complete && !analysis.verdict) {
            if (scale_.expects_points()) analysis.note = expectation_text(best.value);
            analysis.verdict = certain_result({board, budget, random, analysis.depth, last_depth}, best);
        }
        if (!selective_.empty() && analysis.verdict && !best.complete && scale_.aim() == Aim::win)
            find_distance({board, budget, random, analysis.depth, last_depth}, best, *analysis.verdict);
        if (analysis.verdict)
            analysis.score = Score(static_cast<int>(analysis.verdict->value) * Score::limit);
        analysis.line = analysis.depth > 0 ? line_of(board, best) : std::vector{glance(board, moves)};
        analysis.nodes = budget.nodes();
        return analysis;
    }

private:
    /// A search that got to `depth`, and what is left for proving more.
    struct Proof {
        const IBoard& board;
        Budget& budget;
        Random& random;
        int depth;
        int last_depth;
    };

    static Scale scale_for(const IBoard& board, const IEvaluator* evaluator) {
        const Traits game = board.traits();
        const int sides = board.teams().count();
        if (knows_leads(evaluator)) return {game, sides, evaluator->as_model()->stake(), true};
        const Scale plain(game, sides, 1);
        return plain.expects_points() && !game.hidden ? Scale(game, sides, widest_lead(board)) : plain;
    }

    /// What the game is played for, judged by a few random games. A `max_margin` may be far too wide for
    /// that, and a board written by hand has none.
    static double widest_lead(const IBoard& board) {
        constexpr int games = 16;
        constexpr int longest = 2000;
        Random random(Seed(1));
        double widest = 1;
        for (int game = 0; game < games; ++game) {
            const std::unique_ptr<IBoard> line = board.clone();
            for (int ply = 0; ply < longest && !line->over(); ++ply)
                line->push_move(line->random_move(random));
            for (int seat = 0; line->over() && seat < board.traits().seats; ++seat)
                widest = std::max(widest, std::abs(line->outcome()->lead(Seat(seat))));
        }
        return widest;
    }

    std::string expectation_text(Merit value) const {
        const long long cents = std::llround(100 * Scale::to_lead(value));
        const std::string number = (cents < 0 ? "-" : "") + std::to_string(std::abs(cents) / 100) + '.' +
                                   std::to_string(100 + std::abs(cents) % 100).substr(1);
        return (scale_.aim() == Aim::points ? "Expected points: " : "Expected lead: ") + number;
    }

    /// A selective search may have passed over a faster win or a longer defence. So the distance comes from
    /// an exact one, if that takes no more than a few times the work so far.
    void find_distance(const Proof& proof, Pass& best, Verdict& verdict) {
        const std::uint64_t most_nodes = 4 * proof.budget.nodes() + 1'000'000;
        exact_.begin(proof.board, scale_, proof.random);
        Pass pass{.line = {best.line.back()}};
        for (int depth = 1; depth <= proof.last_depth && proof.budget.nodes() < most_nodes; ++depth) {
            if (!exact_.deepen(depth, proof.budget, pass)) return;
            const std::optional<Verdict> found = scale_.to_verdict(pass.value, depth, pass.complete);
            if (!found || !found->plies) continue;
            best = pass;
            verdict = *found;
            return;
        }
    }

    /// The move to fall back on if not even one ply could be searched: a win at once, or for a lone side
    /// with points, a move that plays on.
    IMove glance(const IBoard& board, const Moves& moves) const {
        for (const IMove& move : moves) {
            const std::unique_ptr<IBoard> next = board.clone();
            next->push_move(move);
            const std::optional<Outcome> end = next->outcome();
            if (scale_.aim() == Aim::points ? !end : end && end->won(board.turn())) return move;
        }
        return moves.front();
    }

    /// What holds for every roll, which a mean cannot show: an even gamble is no draw, and a lead to be
    /// expected is no win. `best` may change to a move as good that makes sure of it.
    std::optional<Verdict> certain_result(const Proof& proof, Pass& best) {
        if (scale_.aim() == Aim::win && best.value != 0) return std::nullopt;
        const std::size_t move = best.line.back();
        if (scale_.sides() <= 2) {
            const std::optional<Pass> least = with_luck(proof, Luck::worst, {}, move);
            const std::optional<Pass> most = with_luck(proof, Luck::best, {}, move);
            if (!least || !most) return std::nullopt;
            if (least->value == most->value) {
                if (least->line.back() != move) best.line = {least->line.back()};
                return scale_.with(Luck::worst).to_verdict(least->value, proof.depth, true);
            }
            if (most->value < 0 && scale_.aim() == Aim::lead) return Verdict{Value::loss};
        }
        if (scale_.aim() != Aim::lead) return std::nullopt;
        const std::optional<Pass> win = with_luck(proof, Luck::worst, {0, 1}, move);
        if (!win || win->value <= 0 || win->line.back() != move) return std::nullopt;
        return Verdict{Value::win};
    }

    /// A pass that cuts no line short, if the limits allow one.
    std::optional<Pass> with_luck(const Proof& proof, Luck luck, Window window, std::size_t first) {
        exact_.begin(proof.board, scale_.with(luck), proof.random);
        for (int depth = proof.depth; depth <= proof.last_depth; ++depth) {
            Pass pass = exact_.run(depth, window, first, proof.budget);
            if (!pass.finished) break;
            if (pass.complete) return pass;
        }
        return std::nullopt;
    }

    static std::vector<IMove> line_of(const IBoard& start, const Pass& pass) {
        std::vector<IMove> line;
        const std::unique_ptr<IBoard> board = start.clone();
        for (std::size_t left = pass.line.size(); left > 0 && !board->over(); --left) {
            line.push_back(board->moves().at(pass.line[left - 1]));
            board->push_move(line.back());
        }
        return line;
    }

    Workers kind_;
    std::shared_ptr<const IEvaluator> evaluator_;
    Scale scale_;
    TranspositionTable table_;
    WorkerPool exact_;
    WorkerPool selective_;  // empty unless asked for, and of use in this game
};

}  // namespace alpha_beta

/// Alpha-beta on one thread or several. It averages over chance, and with more than two sides it plays as if
/// all the others were allies.
template <GameState State>
class AlphaBetaSearcher final : public alpha_beta::Searcher {
public:
    AlphaBetaSearcher(const IBoard& board, const SearchSettings& settings)
        : Searcher(alpha_beta::workers_for<State>, board, settings) {}
};

}  // namespace gameframe
