#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <gameframe/search/board_state.hpp>
#include <gameframe/search/solver/node.hpp>
#include <gameframe/search/solver/task.hpp>

namespace gameframe::solver {

/// The longest line that the solver follows. It keeps the recursion within a megabyte of stack.
inline constexpr int max_depth = 4000;

/// One thread's search. It answers one question: does this position's worth reach a target? That is
/// alpha-beta with a null window. It looks at all of a position's moves, in the hints and then in the table,
/// before it searches any, since one of them often settles the matter.
///
/// A line that is cut off, by repetition or at the horizon, counts as a draw. So a result that a draw would
/// give may rest on the cut and is not stored, while the opposite result is a proof as ever.
template <class State, class Table>
class alignas(64) Prover {
public:
    using Node = solver::Node<State, Table>;

    Prover(Table& table, bool scored) : table_(&table), scored_(scored) {}

    /// Hears of the game so far. Each root is a move away from the position on `board`.
    void start(const IBoard& board) { rule_.start(board); }

    /// Bounds on `root`, which decide `target` unless the horizon was in the way. Nothing if the task ended
    /// first; what was found is then in the table. @throws EndlessLine
    std::optional<Bounds> prove(Node root, Worth target, const Task& task) {
        task_ = task;
        resume_at_ = running;
        met_horizon_ = met_repetition_ = false;
        if constexpr (HasRepetitionKey<State>) rule_.line().rewind();
        root.locate(*table_);
        const Worth worth =
            consult_table(root, target) ? deciding(root.known, target) : visit(root, target, 0);
        if (resume_at_ != running) return std::nullopt;
        if (met_horizon_ && like_a_draw(worth, target)) return Bounds();
        return worth >= target ? Bounds{.at_least = worth} : Bounds{.at_most = worth};
    }

    std::uint64_t nodes() const { return nodes_; }

private:
    // Values of `resume_at_` that are no depth.
    static constexpr int running = std::numeric_limits<int>::max();
    static constexpr int abandoning = -1;

    /// Threads share out a position's moves once it has cost this many nodes.
    static constexpr std::uint64_t worth_sharing = 8;

    /// A dense index forgets nothing and is dear to work out, so unless a hint ranks the moves it does not
    /// pay to look at them all first.
    static constexpr bool in_listed_order =
        std::is_same_v<Table, IndexTable> && !HasPromise<State> && !HasPriority<State>;

    static constexpr bool may_be_scored = HasMargin<State> || std::is_same_v<State, BoardState>;
    static constexpr bool may_cut = may_be_scored || HasRepetitionKey<State>;

    using Move = typename State::Move;

    /// One step of the line being searched.
    struct Level {
        Node* node = nullptr;
        Worth target{0};
        std::uint64_t start = 0;  // the count of nodes when it was entered
        std::vector<Node> children;
        MoveList<Move> moves;
    };

    static bool like_a_draw(Worth worth, Worth target) {
        return (worth >= target) == (Worth::draw() >= target);
    }

    bool limits_depth(Worth target) const { return !scored() && target.plies() < max_depth; }

    /// Searches `node`, unless the line is cut off there.
    [[gnu::always_inline]] Worth visit(Node& node, Worth target, int depth) {
        if (may_be_scored && depth >= task_.horizon) return cut(met_horizon_);
        if constexpr (HasRepetitionKey<State>) {
            // The proof starts again, since it has trusted wins from the table.
            if (rule_.discovers_counters(node.state)) resume_at_ = abandoning;
            rule_.line().push(node.state);
            // A line that a distance keeps short is better followed round, which lets the table keep the
            // result.
            const bool drawn = rule_.line().drawn() && (rule_.path_matters() || !limits_depth(target));
            const Worth worth = drawn ? cut(met_repetition_) : search(node, target, depth);
            rule_.line().pop();
            return worth;
        } else {
            return search(node, target, depth);
        }
    }

    Worth cut(bool& met) {
        met = true;
        ++cuts_;
        return Worth::draw();
    }

    [[gnu::noinline]] Worth search(Node& node, Worth target, int depth) {
        if (!enter(node, target, depth)) return target;
        const std::uint64_t start = nodes_;
        const std::uint64_t earlier_cuts = cuts_;
        const Worth best = in_listed_order && task_.claims == nullptr ? try_as_listed(node, target, depth)
                                                                      : try_by_rank(node, target, depth);
        if (resume_at_ <= depth) {
            // The result matters only where the search resumes, and there the table has decided it.
            if (resume_at_ == depth) resume_at_ = running;
            return deciding(node.known, target);
        }
        if (may_cut && cuts_ != earlier_cuts && like_a_draw(best, target)) return best;
        // A target that was reached without a search is as quick to reach again.
        if (node.slot && (in_listed_order || best < target || nodes_ > start)) {
            const Bounds found =
                best >= target ? Bounds{best, node.known.at_most} : Bounds{node.known.at_least, best};
            table_->store(*node.slot, on_any_path(found), nodes_ - start + 1);
        }
        return best;
    }

    [[gnu::flatten]] Worth try_as_listed(const Node& node, Worth target, int depth) {
        MoveList<Move>& moves = level(depth).moves;
        list_candidates(node.state, moves);
        Worth best = node.known.at_least;
        for (const Move& move : moves) {
            Node child = node.after(move, scored());
            const Worth goal = child.link.from_mover(target);
            if (!child.known.decide(goal)) child.locate(*table_);
            const Worth worth =
                consult_table(child, goal) ? deciding(child.known, goal) : visit(child, goal, depth + 1);
            best = std::max(best, child.link.to_mover(worth));
            if (best >= target || resume_at_ != running) break;
        }
        return best;
    }

    Worth try_by_rank(const Node& node, Worth target, int depth) {
        const std::uint64_t start = nodes_;
        Worth best = expand(node, target, level(depth));
        const std::span<Node> children(level(depth).children);
        if (best < target) best = std::max(best, look_up(children, target));

        while (best < target && resume_at_ == running) {
            Node* const child = most_promising(children);
            if (child == nullptr) break;
            const bool shared = task_.claims != nullptr && child->slot && nodes_ - start >= worth_sharing;
            if (shared && child->order != Node::deferred && task_.claims->taken(child->slot->spot)) {
                child->order = Node::deferred;
                continue;
            }
            child->order = Node::settled;
            const Worth goal = child->link.from_mover(target);
            if (shared) task_.claims->take(child->slot->spot);
            const Worth worth = task_.claims != nullptr && consult_table(*child, goal)
                                    ? deciding(child->known, goal)
                                    : visit(*child, goal, depth + 1);
            if (shared) task_.claims->release(child->slot->spot);
            best = std::max(best, child->link.to_mover(worth));
        }
        return best;
    }

    /// Lists the children that the hints leave open, and returns the best that the others yield.
    [[gnu::flatten]] Worth expand(const Node& node, Worth target, Level& here) const {
        list_candidates(node.state, here.moves);
        here.children.clear();
        Worth best = node.known.at_least;
        for (const Move& move : here.moves) {
            Node child = node.after(move, scored());
            if (const Worth goal = child.link.from_mover(target); child.known.decide(goal)) {
                best = std::max(best, child.link.to_mover(deciding(child.known, goal)));
                if (best >= target) break;
            } else {
                child.rank_by_move(node.state, move);
                here.children.push_back(std::move(child));
            }
        }
        return best;
    }

    /// Settles the children that the table decides, and returns the best that they yield.
    [[gnu::flatten]] Worth look_up(std::span<Node> children, Worth target) const {
        // The entries are on their way from memory while the children are ranked.
        for (Node& child : children) {
            child.locate(*table_);
            if (child.slot) table_->prefetch(*child.slot);
        }
        if (children.size() > 1)
            for (Node& child : children) child.rank_by_promise();

        Worth best = Bounds().at_least;
        for (Node& child : children) {
            const Worth goal = child.link.from_mover(target);
            if (!consult_table(child, goal)) continue;
            child.order = Node::settled;
            best = std::max(best, child.link.to_mover(deciding(child.known, goal)));
            if (best >= target) break;
        }
        return best;
    }

    /// Adds what the table knows to `node`, and tells whether that decides `target`.
    bool consult_table(Node& node, Worth target) const {
        if (node.slot) node.known = node.known.within(on_any_path(table_->find(*node.slot)));
        return node.known.decide(target);
    }

    Bounds on_any_path(Bounds bounds) const {
        return rule_.path_matters() ? allowing_a_draw(bounds) : bounds;
    }

    static Node* most_promising(std::span<Node> children) {
        Node* first = nullptr;
        int order = Node::settled;
        for (Node& child : children) {
            first = child.order > order ? &child : first;
            order = std::max(order, child.order);
        }
        return first;
    }

    bool scored() const { return HasMargin<State> || (std::is_same_v<State, BoardState> && scored_); }
    Level& level(int depth) { return *levels_[static_cast<std::size_t>(depth)]; }

    /// Pays for a node and puts it on the line. False if the search must unwind.
    bool enter(Node& node, Worth target, int depth) {
        if (static_cast<std::size_t>(depth) == levels_.size()) add_level();
        level(depth).node = &node;
        level(depth).target = target;
        level(depth).start = nodes_;
        if (!task_.meter->spend())
            resume_at_ = abandoning;
        else if (++nodes_ % IScheduler::check_in_period == 0)
            check_in(depth);
        return resume_at_ == running;
    }

    [[gnu::noinline, gnu::cold]] void add_level() {
        if (levels_.size() == max_depth) {
            bool cycle = false;
            for (int late = max_depth - 2; late < max_depth; ++late)
                for (int early = 0; early < late && level(late).node->slot; ++early)
                    cycle = cycle || level(early).node->slot == level(late).node->slot;
            throw EndlessLine(cycle);
        }
        levels_.push_back(std::make_unique<Level>());
    }

    /// Besides reporting, it looks for a position on this thread's line that another has settled meanwhile.
    [[gnu::noinline, gnu::cold]] void check_in(int depth) {
        const Worth target = level(0).target;
        Progress progress{.depth = limits_depth(target) ? target.plies() : depth, .repeats = met_repetition_};
        const std::uint64_t halfway = (level(0).start + nodes_) / 2;
        for (int above = 0; above < depth && level(above + 1).start <= halfway; ++above)
            progress.breadth += static_cast<int>(std::bit_width(level(above).moves.size() / 2));
        if (!task_.scheduler->check_in(task_.thread, progress)) resume_at_ = abandoning;
        for (int above = 0; task_.claims != nullptr && above < depth && resume_at_ == running; ++above)
            if (consult_table(*level(above).node, level(above).target)) resume_at_ = above;
    }

    Table* table_;
    bool scored_;
    Task task_;
    int resume_at_ = running;
    std::uint64_t nodes_ = 0;
    std::uint64_t cuts_ = 0;
    bool met_horizon_ = false;
    bool met_repetition_ = false;
    std::vector<std::unique_ptr<Level>> levels_;
    decltype(repetition_rule_for<State>()) rule_;
};

}  // namespace gameframe::solver
