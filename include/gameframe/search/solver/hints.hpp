#pragma once

// The optional members with which a game speeds up the exact solver. None changes an answer, provided that it
// keeps its contract; the conformance check tests that. All are asked of unfinished positions only.

#include <concepts>
#include <cstdint>
#include <optional>

#include <gameframe/core/game_state.hpp>
#include <gameframe/search/solver/worth.hpp>

namespace gameframe {

namespace detail {

template <class Key>
inline constexpr bool is_optional_key = is_key<Key>;
template <class Key>
inline constexpr bool is_optional_key<std::optional<Key>> = is_key<Key>;

}  // namespace detail

/// `Bounds bounds() const`: the position's Worth to the seat on turn lies within them.
template <class S>
concept HasBounds = requires(const S state) {
    { state.bounds() } -> std::same_as<Bounds>;
};

/// `void moves_worth_trying(MoveList<Move>& out) const`: appends legal moves, of which at least one is best.
template <class S>
concept HasMovesWorthTrying = requires(const S state, MoveList<typename S::Move> out) {
    state.moves_worth_trying(out);
} && !requires(const S state, const MoveList<typename S::Move> out) { state.moves_worth_trying(out); };

/// `int promise() const`: a guess at how well the seat on turn stands, within ±1,000,000,000. The solver
/// first tries the move that leads to the best guess for the mover, and then has no use for `priority`.
template <class S>
concept HasPromise = requires(const S state) {
    { state.promise() } -> std::same_as<int>;
};

/// `canonical_key() const`, of a type that `key` may have: positions with equal keys have equal Worth to the
/// seat on turn, so mirror images may share one. It may be a `std::optional`, empty where a position is
/// quicker to search again than to look up. Without this hint the solver uses `key`.
template <class S>
concept HasCanonicalKey =
    requires(const S state) { requires detail::is_optional_key<decltype(state.canonical_key())>; };

/// A numbering, from 0 to `size` - 1, of a set of positions that no move leads out of.
struct IndexSpace {
    std::uint64_t id = 0;  ///< Tells the game's spaces apart.
    std::uint64_t size = 0;

    bool operator==(const IndexSpace&) const = default;
};

/// `IndexSpace index_space() const` and `std::optional<std::uint64_t> index() const`: within one space,
/// positions with equal indexes have equal Worth to the seat on turn. Wins and losses then take two bits each
/// and are never forgotten. Draws are not kept, so it suits games that have none. An empty index means the
/// same as an empty `canonical_key`.
template <class S>
concept HasIndex = requires(const S state) {
    { state.index_space() } -> std::same_as<IndexSpace>;
    { state.index() } -> std::same_as<std::optional<std::uint64_t>>;
};

/// `StandIn for_solver() const`: the position as another GameState, which the solver searches in its place
/// and asks for all other hints. It has the same seat on turn and the same Worth. It may carry whatever makes
/// its hints cheap, leave out moves that are never best, add moves that are never better than a real one,
/// split a move into steps or join forced moves into one.
template <class S>
concept HasStandIn = requires(const S state) {
    { state.for_solver() } -> GameState;
};

/// `int plies() const`, for a stand-in that splits or joins moves: a count, from any start, of the game's own
/// moves. Without it each move is one ply.
template <class S>
concept HasPlies = requires(const S state) {
    { state.plies() } -> std::same_as<int>;
};

/// True; or a short compile error that names the hint which has the wrong form.
template <class S>
consteval bool check_solver_hint_forms() {
    GAMEFRAME_CHECK_HOOK(S, bounds, HasBounds, "Bounds bounds() const");
    GAMEFRAME_CHECK_HOOK(S, moves_worth_trying, HasMovesWorthTrying,
                         "void moves_worth_trying(MoveList<Move>& out) const");
    GAMEFRAME_CHECK_HOOK(S, promise, HasPromise, "int promise() const");
    GAMEFRAME_CHECK_HOOK(
        S, canonical_key, HasCanonicalKey,
        "std::uint64_t canonical_key() const, or return a std::array of them, or an optional");
    GAMEFRAME_CHECK_HOOK(S, index, HasIndex,
                         "std::optional<std::uint64_t> index() const, and add 'index_space'");
    GAMEFRAME_CHECK_HOOK(S, index_space, HasIndex, "IndexSpace index_space() const, and add 'index'");
    GAMEFRAME_CHECK_HOOK(S, for_solver, HasStandIn,
                         "StandIn for_solver() const, where StandIn is a GameState");
    GAMEFRAME_CHECK_HOOK(S, plies, HasPlies, "int plies() const");
    return true;
}

/// The state that the solver searches: the game's stand-in if it has one. Repetitions can be counted only
/// in the game's own positions.
template <class State>
auto stand_in_for(const State& state) {
    if constexpr (HasStandIn<State> && !HasRepetitionKey<State>)
        return state.for_solver();
    else
        return state;
}

template <class State>
using StandIn = decltype(stand_in_for(std::declval<const State&>()));

}  // namespace gameframe
