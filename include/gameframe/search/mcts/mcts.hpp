#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <gameframe/search/isearcher.hpp>
#include <gameframe/search/mcts/best_first_simulator.hpp>
#include <gameframe/search/mcts/conclusion.hpp>
#include <gameframe/search/mcts/rave_guide.hpp>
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
        const Bytes tables = may_learn(board) ? RaveGuide::memory : Bytes(0);
        for (int thread = 0; thread < settings.threads; ++thread) {
            trees_.emplace_back(Bytes(memory_a_thread().count() - tables.count()));
            if (may_learn(board)) guides_.push_back(std::make_unique<RaveGuide>());
        }
    }

    bool stops_at_depth() const final { return false; }

    [[gnu::cold]] Analysis search(const IBoard& board, const Turn& turn, Random& random) final {
        require_an_end(turn.limits);
        Budget budget(turn);
        const Job job{board, settings_.evaluator.get(), turn, budget};
        const Moves moves = moves_that_fit(board);
        if (moves.size() == 1 && turn.limits.time && !turn.report) return {.line = {moves.front()}};
        const bool remembers = turn.limits.time && !board.traits().hidden && job.goal == Goal::win;
        const std::optional<Shape> shape = shape_to_learn(job, moves);
        std::vector<std::size_t> route;
        const bool reuses = remembers && shape.has_value() == last_guided_ && find_route(board, route);
        last_root_.clear();  // should a game's code throw, the trees are not to be trusted

        const Seed seed(random.next());
        const auto work = [&](int thread) {
            Tree& tree = trees_[static_cast<std::size_t>(thread)];
            if (!reuses || !follow(tree, route, job)) tree.clear();
            if (!turn.limits.time) tree.move_weights().clear();
            RaveGuide* const guide = shape ? guides_[static_cast<std::size_t>(thread)].get() : nullptr;
            if (shape) guide->start(board, *shape, !turn.limits.time);
            const auto simulator =
                make_simulator(job, tree, guide, Random(seed.derive(static_cast<std::uint64_t>(thread))));
            grow(tree, *simulator, job, thread == 0 && turn.report ? &moves : nullptr);
        };
        run_in_parallel(settings_.threads, work, [&budget] { budget.finish(); });

        if (remembers) last_root_ = identity(board);
        last_guided_ = shape.has_value();
        last_ply_ = board.ply();
        Analysis analysis = conclude(trees_, job, moves);
        analysis.nodes = budget.nodes();
        return analysis;
    }

private:
    /// Copying a tree's nodes takes well under this long for each.
    static constexpr std::chrono::nanoseconds time_to_keep_a_node{50};

    std::unique_ptr<ISimulator> make_simulator(const Job& job, Tree& tree, IGuide* guide,
                                               Random random) const {
        if (!job.best_first) return simulators_.make(job, tree, guide, random);
        return std::make_unique<BestFirstSimulator>(job, tree,
                                                    simulators_.make_stack(job.board, job.evaluator), random);
    }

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
        const Bytes least(Tree::least_memory(moves.size()).count() +
                          (guides_.empty() ? 0 : RaveGuide::memory.count()));
        if (memory_a_thread() < least)
            throw Unsupported(
                "mcts has too little memory to hold a tree; give it at least memory=" +
                std::to_string(least.count() / 1024 * static_cast<std::size_t>(settings_.threads)) + "KB");
        return moves;
    }

    /// Whether the game and the settings leave room for a guide.
    bool may_learn(const IBoard& board) const {
        return !board.traits().chance && !board.traits().hidden && !settings_.evaluator &&
               goal_of(board, false) == Goal::win && memory_a_thread() >= megabytes(1) &&
               memory_a_thread().count() >=
                   RaveGuide::memory.count() + Tree::least_memory(board.moves().size()).count();
    }

    /// The shape of the game from here, if a guide would pay. A glance is better spent on each move in turn.
    [[gnu::cold]] std::optional<Shape> shape_to_learn(const Job& job, const Moves& moves) const {
        const std::uint64_t glance = std::max<std::uint64_t>(64, moves.size());
        if (guides_.empty() || job.turn.limits.nodes.value_or(UINT64_MAX) <= glance) return std::nullopt;
        const Shape shape = shape_of(job.board);
        return shape.rewards_learning() ? std::optional(shape) : std::nullopt;
    }

    /// Bytes that only boards with the same future share, or nothing. Where repetition draws, the past
    /// counts.
    [[gnu::cold]] std::string identity(const IBoard& board) const {
        std::string bytes = simulators_.identity(board);
        if (bytes.empty() || board.repetition_key().empty()) return bytes;
        for (const std::unique_ptr<IBoard> earlier = board.clone(); earlier->ply() > 0;) {
            earlier->pop_move();
            for (const std::uint64_t word : earlier->repetition_key()) bytes += bytes_of(word);
        }
        return bytes;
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
        return identity(*earlier) == last_root_;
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
    std::vector<std::unique_ptr<RaveGuide>> guides_;  // one for each tree, or none
    std::string last_root_;
    bool last_guided_ = false;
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
