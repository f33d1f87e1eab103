#pragma once

// Where the solver reads a state's hints, or does the plain thing without them.

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>

#include <gameframe/core/state_hooks.hpp>
#include <gameframe/search/solver/hints.hpp>
#include <gameframe/search/solver/index_table.hpp>
#include <gameframe/search/solver/key_table.hpp>
#include <gameframe/search/solver/repetition_rule.hpp>

namespace gameframe::solver {

template <std::size_t words>
std::optional<std::array<std::uint64_t, words>> as_words(const std::array<std::uint64_t, words>& key) {
    return key;
}
inline auto as_words(std::uint64_t key) { return as_words(std::array{key}); }
template <class Key>
auto as_words(const std::optional<Key>& key) {
    return key ? as_words(*key) : std::nullopt;
}

/// The words under which a position is remembered, if it is.
template <class State>
auto key_of([[maybe_unused]] const State& state) {
    if constexpr (HasCanonicalKey<State>)
        return as_words(state.canonical_key());
    else if constexpr (HasKey<State>)
        return as_words(state.key());
    else
        return decltype(as_words(std::uint64_t{}))();
}

template <class State>
using KeyTableFor = KeyTable<std::tuple_size_v<typename decltype(key_of(std::declval<State>()))::value_type>>;

/// Replaces the contents of `out` with the moves that the solver must try. Any move may be the one that draws
/// by repetition.
template <class State>
void list_candidates(const State& state, MoveList<typename State::Move>& out) {
    if constexpr (HasMovesWorthTrying<State> && !HasRepetitionKey<State>) {
        out.clear();
        state.moves_worth_trying(out);
        if (out.empty()) throw Error("'moves_worth_trying' lists no move, though the game is not over");
    } else {
        list_moves(state, out);
    }
}

inline Worth worth_of(const Outcome& outcome, Seat seat, bool scored) {
    return scored ? Worth::margin(outcome.margin(seat))
                  : Worth(static_cast<int>(outcome.value(seat)) * Worth::limit);
}

/// What is known of an unfinished position without a search.
template <class State>
Bounds bounds_of([[maybe_unused]] const State& state) {
    if constexpr (HasBounds<State>) {
        return HasRepetitionKey<State> ? allowing_a_draw(state.bounds()) : state.bounds();
    } else if constexpr (HasMargin<State>) {
        return {Worth::margin(-State::max_margin), Worth::margin(State::max_margin)};
    } else {
        constexpr int soonest = HasPlies<State> ? 0 : 1;
        return {Worth::loss_in(soonest), Worth::win_in(soonest)};
    }
}

/// How a position's worth, to the seat on turn there, counts for the seat that moved to it.
struct Link {
    int plies = 0;             ///< 0 in a scored game, where time does not count.
    bool passes_turn = false;  ///< To the other side.

    Worth to_mover(Worth worth) const { return (passes_turn ? -worth : worth).delayed(plies); }
    Bounds to_mover(Bounds bounds) const {
        if (passes_turn) bounds = -bounds;
        return {bounds.at_least.delayed(plies), bounds.at_most.delayed(plies)};
    }

    /// The target to set the position, to learn whether the move reaches the mover's `target`.
    Worth from_mover(Worth target) const {
        int rank = target.rank();
        rank += rank > 1 ? plies : 0;
        rank -= rank < 0 ? plies : 0;
        return Worth(passes_turn ? 1 - rank : rank);
    }
};

/// The side of `bounds` that tells whether `target` is reached, given that they decide it.
inline Worth deciding(Bounds bounds, Worth target) {
    return bounds.at_least >= target ? bounds.at_least : bounds.at_most;
}

/// A position in the search.
template <class State, class Table>
struct Node {
    explicit Node(const State& position) : state(position) {}

    /// The position after `move`, assessed.
    [[gnu::flatten]] Node after(const typename State::Move& move, bool scored) const {
        Node child(state);
        apply_move(child.state, move);
        if constexpr (HasPlies<State>)
            child.assess(state.turn(), child.state.plies() - state.plies(), scored);
        else
            child.assess(state.turn(), 1, scored);
        return child;
    }

    /// Sets `link` and `known`, once `state` is where a move of `mover` that lasts `plies` has led.
    void assess(Seat mover, int plies, bool scored) {
        link.plies = scored ? 0 : plies;
        if (const auto outcome = outcome_of(state)) {
            known = Bounds::exactly(worth_of(*outcome, mover, scored));
        } else {
            if constexpr (HasTeams<State>)
                link.passes_turn = state.team_of(state.turn()) != state.team_of(mover);
            else
                link.passes_turn = state.turn() != mover;
            known = bounds_of(state);
        }
    }

    /// Sets `slot`, if the position is to be remembered.
    [[gnu::flatten]] void locate([[maybe_unused]] const Table& table) {
        if constexpr (std::is_same_v<Table, IndexTable>) {
            if (const auto index = state.index()) slot = table.slot_at(*index);
        } else {
            if (const auto key = key_of(state)) slot.emplace(*key);
        }
    }

    // Of these two, the one that fits the game's hints sets `order`.
    void rank_by_promise() {
        if constexpr (HasPromise<State>) order = state.promise() * (link.passes_turn ? -1 : 1);
    }
    template <class Parent>
    void rank_by_move([[maybe_unused]] const Parent& parent,
                      [[maybe_unused]] const typename Parent::Move& move) {
        if constexpr (HasPriority<Parent> && !HasPromise<State>)
            order = std::max(parent.priority(move), deferred + 1);
    }

    static constexpr int settled = std::numeric_limits<int>::min();
    static constexpr int deferred = settled + 1;

    State state;
    Link link{};
    Bounds known{};  ///< For the seat on turn in `state`.
    int order = 0;   ///< Higher is tried first; `deferred` last, and `settled` no more.
    std::optional<typename Table::Slot> slot{};
};

}  // namespace gameframe::solver
