#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <gameframe/search/isearcher.hpp>
#include <gameframe/search/mcts/conclusion.hpp>
#include <gameframe/search/mcts/simulators.hpp>
#include <gameframe/support/parallel.hpp>

namespace gameframe {

namespace mcts {

/// All of the search that needs no knowledge of the state: limits, threads, reports and the reuse of trees.
/// Each thread grows a tree of its own, so they share nothing but the budget until their roots are pooled.
class Searcher : public ISearcher {
public:
    /// @throws Unsupported if the moves are too many to list, or the memory is too small to hold them.
    Searcher(const Simulators& simulators, const IBoard& board, const SearchSettings& settings)
        : simulators_(simulators), settings_(settings) {
        require_thread_count(settings.threads);
        // A spectator's board may show no hand, and so no move.
        Random any_deal{Seed()};
        moves_that_fit(board.traits().hidden ? *board.sample(any_deal) : board);
        for (int thread = 0; thread < settings.threads; ++thread) trees_.emplace_back(memory_a_thread());
    }

    bool stops_at_depth() const final { return false; }

    [[gnu::cold]] Analysis search(const IBoard& board, const Turn& turn, Random& random) final {
        require_an_end(turn.limits);
        Budget budget(turn);
        const Job job{board, settings_.evaluator.get(), turn, budget};
        const Moves moves = moves_that_fit(board);
        if (moves.size() == 1 && turn.limits.time && !turn.report) return {.line = {moves.front()}};
        const bool remembers = turn.limits.time && !board.traits().hidden && job.goal == Goal::win;
        std::vector<std::size_t> route;
        const bool reuses = remembers && find_route(board, route);
        last_root_.clear();  // should a game's code throw, the trees are not to be trusted

        const Seed seed(random.next());
        const auto work = [&](int thread) {
            Tree& tree = trees_[static_cast<std::size_t>(thread)];
            if (!reuses || !follow(tree, route, job)) tree.clear();
            if (!turn.limits.time) tree.move_weights().clear();
            const auto simulator =
                simulators_.make(job, tree, Random(seed.derive(static_cast<std::uint64_t>(thread))));
            grow(tree, *simulator, job, thread == 0 && turn.report ? &moves : nullptr);
        };
        run_in_parallel(settings_.threads, work, [&budget] { budget.finish(); });

        if (remembers) last_root_ = simulators_.identity(board);
        last_ply_ = board.ply();
        Analysis analysis = conclude(trees_, job, moves);
        analysis.nodes = budget.nodes();
        return analysis;
    }

private:
    /// Copying a tree's nodes takes well under this long for each.
    static constexpr std::chrono::nanoseconds time_to_keep_a_node{50};

    Bytes memory_a_thread() const {
        return Bytes(settings_.memory.count() / static_cast<std::size_t>(settings_.threads));
    }

    [[gnu::cold]] Moves moves_that_fit(const IBoard& board) const {
        Moves moves;
        try {
            moves = board.moves();
            if (moves.size() > Node::most_children) throw TooManyMoves("there are over 65535");
        } catch (const TooManyMoves& error) {
            throw Unsupported(std::string("mcts must list every move, and cannot here (") + error.what() +
                              "); use random or one of the game's own players, or a smaller game");
        }
        if (moves.empty() && !board.over()) throw_no_moves();
        const Bytes least = Tree::least_memory(moves.size());
        if (memory_a_thread() < least)
            throw Unsupported(
                "mcts has too little memory to hold a tree; give it at least memory=" +
                std::to_string(least.count() / 1024 * static_cast<std::size_t>(settings_.threads)) + "KB");
        return moves;
    }

    /// Whether the board comes from the last root. If so, `route` gets the index of each move since, last
    /// first.
    [[gnu::cold]] bool find_route(const IBoard& board, std::vector<std::size_t>& route) const {
        const int plies = board.ply() - last_ply_;
        if (last_root_.empty() || plies < 0 || plies > Path::most_plies) return false;
        const std::unique_ptr<IBoard> earlier = board.clone();
        for (int ply = 0; ply < plies; ++ply) {
            const IMove played = earlier->peek_move().value();
            earlier->pop_move();
            const Moves moves = earlier->moves();
            std::size_t index = 0;
            while (index < moves.size() && moves[index] != played) ++index;
            route.push_back(index);
        }
        return simulators_.identity(*earlier) == last_root_;
    }

    /// Moves the root along `route`, in at most a tenth of the time. False if the tree does not go that far.
    [[gnu::cold]] static bool follow(Tree& tree, const std::vector<std::size_t>& route, const Job& job) {
        const Node* node = &tree.root();
        for (std::size_t step = route.size(); step-- > 0;) {
            if (route[step] >= node->child_count) return false;
            node = &tree.children(*node)[route[step]];
        }
        const Duration time = std::clamp<Duration>(job.time_left() / 10, Duration(0), std::chrono::hours(1));
        tree.keep(*node, static_cast<std::size_t>(time / time_to_keep_a_node));
        return true;
    }

    /// Reports on the way if it is given the root's `moves`.
    [[gnu::noinline]] static void grow(Tree& tree, ISimulator& simulator, const Job& job,
                                       const Moves* moves) {
        const auto time_to_prune =
            std::chrono::duration_cast<Duration>(tree.most_kept() * time_to_keep_a_node);
        bool may_prune = !job.board.traits().hidden;  // information sets point into the tree
        std::uint64_t nodes_seen = 0;
        Duration next_report = std::chrono::milliseconds(10);
        Budget::Meter meter(job.budget);
        while (!tree.root().proven() && meter.spend()) {
            tree.make_room();
            simulator.simulate();
            if (may_prune && tree.crowded()) {
                may_prune = job.time_left() > time_to_prune;
                if (may_prune) tree.keep(tree.root(), tree.most_kept());
            }
            // The count changes only with each batch of simulations, which spares most looks at the clock.
            if (moves != nullptr && job.budget.nodes() != nodes_seen) {
                nodes_seen = job.budget.nodes();
                const bool each_move_tried = tree.root().visits > moves->size();
                if (each_move_tried && job.budget.elapsed() >= next_report)
                    next_report = report(tree, job, *moves);
            }
        }
        if (tree.root().proven()) job.budget.finish();
    }

    /// Returns when the next report is due: they thin out to one a second.
    [[gnu::cold]] static Duration report(const Tree& tree, const Job& job, const Moves& moves) {
        Analysis analysis = conclude({&tree, 1}, job, moves);
        analysis.nodes = job.budget.nodes();
        job.turn.report(analysis);
        const Duration now = job.budget.elapsed();
        return now + std::min<Duration>(now, std::chrono::seconds(1));
    }

    Simulators simulators_;
    SearchSettings settings_;
    std::vector<Tree> trees_;
    std::string last_root_;
    int last_ply_ = 0;
};

}  // namespace mcts

/// Monte Carlo tree search, for any game whose moves can be listed. A node of `Limits` is one simulation, and
/// a depth stops the tree from growing deeper.
template <GameState State>
class MctsSearcher final : public mcts::Searcher {
public:
    MctsSearcher(const IBoard& board, const SearchSettings& settings)
        : Searcher(mcts::simulators_for<State>, board, settings) {}
};

}  // namespace gameframe
