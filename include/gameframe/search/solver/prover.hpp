#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <gameframe/search/solver/node.hpp>
#include <gameframe/search/solver/shift.hpp>

namespace gameframe::solver {

/// The longest line that the solver follows. It keeps the recursion within a megabyte of stack.
inline constexpr std::size_t max_depth = 4000;

[[noreturn, gnu::cold]] inline void refuse_endless(bool cycle) {
    const std::string remedy =
        "; count the moves or repetitions in the state and end the game on them, "
        "or use the player 'hard'";
    throw Unsupported((cycle ? "the game has a cycle: a position comes back, so play need never end"
                             : "a line of play is too long to solve, and may never end") +
                      remedy);
}

/// One thread's search. It answers one question: does this position's worth reach a target? That is
/// alpha-beta with a null window. It looks at all of a position's moves, in the hints and then in the table,
/// before it searches any, since one of them often settles the matter.
template <class State, class Table>
class alignas(64) Prover {
public:
    using Node = solver::Node<State, Table>;

    /// `entries` counts what all threads have added to the table.
    Prover(Table& table, std::atomic<std::uint64_t>& entries, bool scored)
        : table_(&table), entries_(&entries), scored_(scored) {}

    /// A worth that `root` reaches, if that is `target` or more, and otherwise one that it cannot exceed.
    /// Nothing if the shift ended first; what was found is then in the table.
    std::optional<Worth> prove(Node root, Worth target, const Shift& shift) {
        shift_ = shift;
        resume_at_ = running;
        root.slot = slot_of(root.state, *table_);
        const Worth worth =
            consult_table(root, target) ? deciding(root.known, target) : search(root, target, 0);
        return resume_at_ == running ? std::optional(worth) : std::nullopt;
    }

    std::uint64_t nodes() const { return nodes_; }

private:
    // Values of `resume_at_` that are no depth.
    static constexpr int running = std::numeric_limits<int>::max();
    static constexpr int going_home = -1;

    static constexpr std::uint64_t check_in_period = 256;
    /// Threads share out a position's moves once it has cost this many nodes.
    static constexpr std::uint64_t worth_sharing = 8;

    /// One step of the line being searched.
    struct Level {
        Node* node = nullptr;
        Worth target{0};
        std::vector<Node> children;
    };

    bool scored() const { return HasMargin<State> || scored_; }

    Worth search(Node& node, Worth target, int depth) {
        if (!enter(node, target, depth)) return target;
        const std::uint64_t start = nodes_;
        std::vector<Node>& listed = level(depth).children;
        Worth best = expand(node, target, listed);
        // `levels_` may move as it grows, but the children stay where they are.
        const std::span<Node> children(listed);
        if (best < target) best = std::max(best, look_up(children, target));

        while (best < target) {
            Node* const child = most_promising(children);
            if (child == nullptr) break;
            const Worth goal = child->link.from_mover(target);
            const bool shared = shift_.claims != nullptr && child->slot && nodes_ - start >= worth_sharing;
            if (shared && child->order != Node::deferred && shift_.claims->taken(child->slot->spot)) {
                child->order = Node::deferred;
                continue;
            }
            child->order = Node::settled;
            if (shared) shift_.claims->take(child->slot->spot);
            const Worth worth = shift_.claims != nullptr && consult_table(*child, goal)
                                    ? deciding(child->known, goal)
                                    : search(*child, goal, depth + 1);
            if (shared) shift_.claims->release(child->slot->spot);
            if (resume_at_ <= depth) return abandon(node, target, depth);
            best = std::max(best, child->link.to_mover(worth));
        }

        if (node.slot && (best < target || nodes_ > start)) {
            Bounds found = node.known;
            (best >= target ? found.at_least : found.at_most) = best;
            added_ += table_->store(*node.slot, found, nodes_ - start + 1);
        }
        return best;
    }

    /// Lists the children that the hints leave open, and returns the best that the others yield.
    Worth expand(const Node& node, Worth target, std::vector<Node>& children) {
        list_candidates(node.state, moves_);
        children.clear();
        Worth best = node.known.at_least;
        for (const auto& move : moves_) {
            Node& child = children.emplace_back(node.state);
            apply_move(child.state, move);
            if constexpr (HasPlies<State>)
                child.assess(node.state.turn(), child.state.plies() - node.state.plies(), scored());
            else
                child.assess(node.state.turn(), 1, scored());

            if (const Worth goal = child.link.from_mover(target); child.known.decide(goal)) {
                best = std::max(best, child.link.to_mover(deciding(child.known, goal)));
                children.pop_back();
                if (best >= target) break;
                continue;
            }
            child.slot = slot_of(child.state, *table_);
            if (child.slot) table_->prefetch(*child.slot);
            child.rank(node.state, move);
        }
        return best;
    }

    /// Settles the children that the table decides, and returns the best that they yield.
    Worth look_up(std::span<Node> children, Worth target) const {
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
        if (node.slot) node.known = node.known.within(table_->find(*node.slot));
        return node.known.decide(target);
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

    Level& level(int depth) { return levels_[static_cast<std::size_t>(depth)]; }

    /// Pays for a node and puts it on the line. False if the search must unwind.
    bool enter(Node& node, Worth target, int depth) {
        if (static_cast<std::size_t>(depth) == levels_.size()) add_level();
        level(depth).node = &node;
        level(depth).target = target;
        if (!shift_.meter->spend())
            resume_at_ = going_home;
        else if (++nodes_ % check_in_period == 0)
            check_in(depth);
        return resume_at_ == running;
    }

    [[gnu::noinline, gnu::cold]] void add_level() {
        if (levels_.size() == max_depth) {
            bool cycle = false;
            for (const Level& late : std::span(levels_).last(2))
                for (const Level* early = levels_.data(); early != &late && late.node->slot; ++early)
                    cycle = cycle || early->node->slot == late.node->slot;
            refuse_endless(cycle);
        }
        levels_.emplace_back();
    }

    /// Besides reporting, it looks for a position on this thread's line that another has settled meanwhile.
    [[gnu::noinline, gnu::cold]] void check_in(int depth) {
        entries_->fetch_add(std::exchange(added_, 0), std::memory_order_relaxed);
        if (!shift_.foreman->check_in(shift_.thread)) resume_at_ = going_home;
        for (int above = 0; shift_.claims != nullptr && above < depth && resume_at_ == running; ++above)
            if (consult_table(*level(above).node, level(above).target)) resume_at_ = above;
    }

    /// What a search that is unwinding returns. It matters only at the depth where the search resumes.
    Worth abandon(const Node& node, Worth target, int depth) {
        if (resume_at_ == depth) resume_at_ = running;
        return deciding(node.known, target);
    }

    Table* table_;
    std::atomic<std::uint64_t>* entries_;
    bool scored_;
    Shift shift_;
    int resume_at_ = running;
    std::uint64_t nodes_ = 0;
    std::uint64_t added_ = 0;
    std::vector<Level> levels_;
    MoveList<typename State::Move> moves_;
};

}  // namespace gameframe::solver
