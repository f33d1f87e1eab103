#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>
#include <vector>

#include <gameframe/search/board_state.hpp>
#include <gameframe/search/solver/prover.hpp>

namespace gameframe::solver {

/// A move of the position asked about.
struct RootMove {
    IMove move;
    Bounds known;        ///< For the seat that plays it.
    int order = 0;       ///< Higher is tried first.
    std::size_t id = 0;  ///< Its place among the game's moves.
};

/// The half of a solver that is compiled against a game's state: a table, and a Prover for each thread.
class IEngine {
public:
    virtual ~IEngine() = default;

    /// Turns to the unfinished position on `board`, and appends its moves with what the hints alone tell.
    virtual void open(const IBoard& board, int threads, std::vector<RootMove>& moves) = 0;
    /// Prover::prove for the move with this id, in the terms of the seat that plays it.
    virtual std::optional<Bounds> prove(std::size_t id, Worth target, const Task& task) = 0;

    /// Whether it has a table. Without one, threads cannot help each other and an interrupted proof is lost.
    virtual bool remembers() const = 0;
    /// The size that the table should grow to for a search of this many nodes, or 0.
    virtual Bytes wanted_size(std::uint64_t nodes) const = 0;
    virtual void grow() = 0;
    /// The nodes that the first thread has ever searched, in proofs and probes.
    virtual std::uint64_t nodes() const = 0;
};

template <class State, class Table>
class Engine final : public IEngine {
public:
    explicit Engine(Bytes memory, bool scored)
        : table_(has_table ? memory : Bytes(0)), scored_(scored), prober_(table_, scored) {}

    void open(const IBoard& board, int threads, std::vector<RootMove>& moves) override {
        while (provers_.size() < static_cast<std::size_t>(threads)) provers_.emplace_back(table_, scored_);
        for (auto& prover : provers_) prover.start(board);
        prober_.start(board);
        const State root = state_of<State>(board);
        if constexpr (indexed) table_.enter(stand_in_for(root).index_space());

        MoveList<typename State::Move> legal;
        list_moves(root, legal);
        children_.clear();
        for (const auto& move : legal) {
            const State next = after(root, move);
            const std::size_t id = children_.size();
            std::optional<Node>& child = children_.emplace_back();
            if (const auto outcome = outcome_of(next)) {
                const Worth worth = worth_of(*outcome, root.turn(), scored_).delayed(scored_ ? 0 : 1);
                moves.push_back({to_imove(move), Bounds::exactly(worth), order_of_known(worth), id});
                continue;
            }
            child.emplace(stand_in_for(next)).assess(root.turn(), 1, scored_);
            const Bounds known = child->link.to_mover(child->known);
            if (known.at_least == known.at_most) {
                child->order = order_of_known(known.at_least);
            } else {
                child->rank_by_move(root, move);
                child->rank_by_promise();
            }
            moves.push_back({to_imove(move), known, child->order, id});
        }
    }

    std::optional<Bounds> prove(std::size_t id, Worth target, const Task& task) override {
        const Node& child = *children_[id];
        auto& prover = task.probe ? prober_ : provers_[static_cast<std::size_t>(task.thread)];
        const std::optional<Bounds> found = prover.prove(child, child.link.from_mover(target), task);
        return found ? std::optional(child.link.to_mover(*found)) : std::nullopt;
    }

    bool remembers() const override { return has_table; }
    Bytes wanted_size(std::uint64_t nodes) const override { return table_.wanted_size(nodes); }
    void grow() override { table_.grow(); }
    std::uint64_t nodes() const override {
        return provers_.empty() ? 0 : provers_.front().nodes() + prober_.nodes();
    }

private:
    using Searched = StandIn<State>;
    using Node = solver::Node<Searched, Table>;
    static_assert(check_solver_hint_forms<State>() && check_solver_hint_forms<Searched>() &&
                  check_game_state<Searched>());
    static_assert(HasMargin<State> == HasMargin<Searched>,
                  "gameframe: a stand-in needs 'max_margin' if the game has it, and not otherwise");
    static_assert(HasTeams<State> == HasTeams<Searched>,
                  "gameframe: a stand-in needs 'team_of' if the game has it, and not otherwise");
    static_assert(HasRepetitionKey<State> == HasRepetitionKey<Searched>,
                  "gameframe: 'repetition_key' belongs to the game, and not to its stand-in");

    /// A move that needs no search comes first, unless it loses.
    static int order_of_known(Worth worth) {
        return worth >= Worth::draw() ? std::numeric_limits<int>::max() : std::numeric_limits<int>::min();
    }

    static constexpr bool indexed = std::is_same_v<Table, IndexTable>;
    static constexpr bool has_table = indexed || HasCanonicalKey<Searched> || HasKey<Searched>;

    Table table_;
    bool scored_;
    std::vector<std::optional<Node>> children_;  // empty where the move ends the game
    std::vector<Prover<Searched, Table>> provers_;
    Prover<Searched, Table> prober_;
};

}  // namespace gameframe::solver
