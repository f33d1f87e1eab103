#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include <gameframe/core/inputs.hpp>
#include <gameframe/core/move.hpp>
#include <gameframe/core/move_list.hpp>
#include <gameframe/core/outcome.hpp>
#include <gameframe/core/random.hpp>
#include <gameframe/core/seat.hpp>

// NOLINTBEGIN(bugprone-macro-parentheses): its arguments are types and names
/// Fails the build if `State` has a member called `name` that does not satisfy the concept `Hook`, so that a
/// hook with a wrong signature is never silently unused.
#define GAMEFRAME_CHECK_HOOK(State, name, Hook, signature) \
    static_assert(                                         \
        Hook<State> || !requires { &State::name; },        \
        "gameframe: the hook '" #name "' has the wrong form; declare it as: " signature)
// NOLINTEND(bugprone-macro-parentheses)

namespace gameframe {

namespace detail {

template <class S>
concept HasMove = requires { typename S::Move; };

template <class S>
concept HasTurn = requires(const S state) {
    { state.turn() } -> std::same_as<Seat>;
};

template <class S>
concept ListsMoves = requires(const S state, MoveList<typename S::Move> out) { state.moves(out); } &&
                     !requires(const S state, const MoveList<typename S::Move> out) { state.moves(out); };

template <class S>
concept HasOutcome = requires(const S state) {
    { state.outcome() } -> std::same_as<std::optional<Outcome>>;
};

template <class S>
using ShapeOf = MoveShape<typename S::Move, S>;

template <class Key>
inline constexpr bool is_key = std::same_as<Key, std::uint64_t>;
template <std::size_t words>
inline constexpr bool is_key<std::array<std::uint64_t, words>> = true;

}  // namespace detail

/// A game's rules: a copyable value that holds all that affects the future.
///
/// - `Move`: a small value with `apply(State&) const`, `text() const` and `==`, or a `std::variant` of such.
/// - `Seat turn() const`: who moves next. It is asked after every move, so a seat may move twice.
/// - `void moves(MoveList<Move>& out) const`: appends each legal move once, always in the same order. It is
///   called only before the end, and must then give at least one.
/// - `std::optional<Outcome> outcome() const`: empty until the game is over.
template <class S>
concept GameState = std::copyable<S> && detail::HasMove<S> && detail::HasTurn<S> && detail::ListsMoves<S> &&
                    detail::HasOutcome<S> && detail::ShapeOf<S>::applies && detail::ShapeOf<S>::has_text &&
                    detail::ShapeOf<S>::compares;

/// The number of seats, from 1 to `max_seats`. Without this hook there are two.
template <class S>
concept HasSeats = requires(const S state) {
    { state.seats() } -> std::same_as<int>;
};

/// `turn()` may be `Seat::chance`. Each of its moves is then drawn in proportion to its weight, at least 1.
template <class S>
concept HasChance = requires(const S state, const typename S::Move move) {
    { state.chance_weight(move) } -> std::same_as<int>;
};

/// Some of the state is secret. `seen_by` blanks what a seat or `Seat::spectator` may not see. `sample`, on
/// such a masked state, deals the blanks again in a way that agrees with all that is visible.
template <class S>
concept HasHiddenInformation = requires(const S state, Seat seat, Random random) {
    { state.seen_by(seat) } -> std::convertible_to<S>;
    { state.sample(random) } -> std::convertible_to<S>;
};

/// Some moves are secret: a private draw, a passed card, a sealed bid. `move_seen_by` gives what a seat or
/// `Seat::spectator` is shown of a legal move, before it is played: the move, or a blanked one that is never
/// applied. What comes to light later does so through `seen_by`.
template <class S>
concept HasSecretMoves = HasHiddenInformation<S> && requires(const S state, const typename S::Move move) {
    { state.move_seen_by(move, Seat()) } -> std::convertible_to<typename S::Move>;
};

/// Takes one way to fill in a masked state, with how likely it is in proportion to the others.
template <class State>
using AddDeal = std::function<void(const State& deal, double weight)>;

/// On a masked state, `possible_deals` adds each state that `sample` could give, with its weight. It makes an
/// equilibrium exact where the set-up deals the secrets. `add` throws once there are too many.
template <class S>
concept HasPossibleDeals =
    HasHiddenInformation<S> && requires(const S state, const AddDeal<S> add) { state.possible_deals(add); };

/// Seats with the same `team_of` win, lose and score together, for the whole game. With one team, the game is
/// cooperative.
template <class S>
concept HasTeams = requires(const S state) {
    { state.team_of(Seat()) } -> std::same_as<int>;
};

/// Different positions of one game have different keys. Exact searches rest on that.
template <class S>
concept HasKey = requires(const S state) { requires detail::is_key<decltype(state.key())>; };

/// Equal positions have equal hashes. They may collide, so only heuristic searches use them.
template <class S>
concept HasHash = requires(const S state) {
    { state.hash() } -> std::same_as<std::uint64_t>;
};

/// The game is drawn when a position stands for the third time. The key is exact, like `key`, but leaves out
/// move counters. Boards and searches do the counting, so the state holds no history.
template <class S>
concept HasRepetitionKey =
    requires(const S state) { requires detail::is_key<decltype(state.repetition_key())>; };

/// The number of times, 2 or more, in place of three.
template <class S>
concept HasRepetitionsToDraw = HasRepetitionKey<S> && requires {
    requires std::integral_constant<int, S::repetitions_to_draw>::value >= 2;
};

/// Appends the legal moves that a search must see through before it evaluates, such as captures. It is called
/// only before the end, and may give none. A run of them must soon come to an end.
template <class S>
concept HasForcingMoves = requires(const S state, MoveList<typename S::Move> out) {
    state.forcing_moves(out);
} && !requires(const S state, const MoveList<typename S::Move> out) { state.forcing_moves(out); };

/// Says what stands where in an unfinished position, from a seat's side, so that `gameframe train` can learn
/// the game. With secrets, it is called on the state as that seat sees it.
template <class S>
concept HasEncoding = requires(const S state, Inputs out) { state.encode_position(Seat(), out); } &&
                      !requires(const S state, const Inputs out) { state.encode_position(Seat(), out); };

/// Searches try moves of higher priority first.
template <class S>
concept HasPriority = requires(const S state, const typename S::Move move) {
    { state.priority(move) } -> std::same_as<int>;
};

/// A legal move drawn without listing them all: uniformly, or by weight when chance is on turn.
template <class S>
concept HasRandomMove = requires(const S state, Random random) {
    { state.random_move(random) } -> std::same_as<typename S::Move>;
};

/// Why a move is illegal, or nothing if it is legal. It is asked only before the end, of any `Move` value.
template <class S>
concept HasWhyIllegal = requires(const S state, const typename S::Move move) {
    { state.why_illegal(move) } -> std::same_as<std::optional<std::string>>;
};

/// Outcomes are `Outcome::scored`, no margin exceeds `max_margin`, and searches play for points.
template <class S>
concept HasMargin = requires { typename std::integral_constant<int, S::max_margin>; };

/// Moves return a token from `apply` and take it back in `undo`. All kinds share one type of token.
template <class S>
concept HasUndo = detail::ShapeOf<S>::undoes;

/// True; or a short compile error that names what is wrong with `S` and how to mend it.
template <class S>
consteval bool check_game_state() {
    static_assert(std::copyable<S>,
                  "gameframe: a state must be copyable; hold its members by value, not const");
    static_assert(detail::HasMove<S>,
                  "gameframe: the state has no 'Move'; add a public: struct Move { ... };");
    static_assert(detail::HasTurn<S>,
                  "gameframe: 'turn' is missing or wrong; declare it as: Seat turn() const");
    static_assert(
        detail::HasOutcome<S>,
        "gameframe: 'outcome' is missing or wrong; declare it as: std::optional<Outcome> outcome() const");
    if constexpr (detail::HasMove<S>) {
        using Kinds = detail::ShapeOf<S>;
        static_assert(
            detail::ListsMoves<S>,
            "gameframe: 'moves' is missing or wrong; declare it as: void moves(MoveList<Move>& out) const");
        static_assert(
            Kinds::applies && !Kinds::applies_to_a_copy,
            "gameframe: 'Move::apply' is missing or wrong; declare it as: void apply(State& game) const");
        static_assert(Kinds::has_text,
                      "gameframe: 'Move::text' is missing or wrong; declare it as: std::string text() const");
        static_assert(
            Kinds::compares,
            "gameframe: 'Move::operator==' is missing; add: bool operator==(const Move&) const = default;");
        static_assert(
            Kinds::undoes || !Kinds::names_undo,
            "gameframe: 'Move::undo' must take what 'apply' returns: void undo(State&, Token) const");
    }
    GAMEFRAME_CHECK_HOOK(S, seats, HasSeats, "int seats() const");
    GAMEFRAME_CHECK_HOOK(S, chance_weight, HasChance, "int chance_weight(const Move&) const");
    GAMEFRAME_CHECK_HOOK(S, seen_by, HasHiddenInformation, "State seen_by(Seat) const, and add 'sample'");
    GAMEFRAME_CHECK_HOOK(S, sample, HasHiddenInformation, "State sample(Random&) const, and add 'seen_by'");
    GAMEFRAME_CHECK_HOOK(S, move_seen_by, HasSecretMoves,
                         "Move move_seen_by(const Move&, Seat) const, and add 'seen_by' and 'sample'");
    GAMEFRAME_CHECK_HOOK(
        S, possible_deals, HasPossibleDeals,
        "void possible_deals(const AddDeal<State>& add) const, and add 'seen_by' and 'sample'");
    GAMEFRAME_CHECK_HOOK(S, team_of, HasTeams, "int team_of(Seat) const");
    GAMEFRAME_CHECK_HOOK(S, key, HasKey, "std::uint64_t key() const, or return a std::array of them");
    GAMEFRAME_CHECK_HOOK(S, hash, HasHash, "std::uint64_t hash() const");
    GAMEFRAME_CHECK_HOOK(S, repetition_key, HasRepetitionKey,
                         "std::uint64_t repetition_key() const, or return a std::array of them");
    GAMEFRAME_CHECK_HOOK(S, repetitions_to_draw, HasRepetitionsToDraw,
                         "static constexpr int repetitions_to_draw = 2 or more, and add 'repetition_key'");
    GAMEFRAME_CHECK_HOOK(S, forcing_moves, HasForcingMoves, "void forcing_moves(MoveList<Move>& out) const");
    GAMEFRAME_CHECK_HOOK(S, encode_position, HasEncoding, "void encode_position(Seat, Inputs& out) const");
    GAMEFRAME_CHECK_HOOK(S, priority, HasPriority, "int priority(const Move&) const");
    GAMEFRAME_CHECK_HOOK(S, random_move, HasRandomMove, "Move random_move(Random&) const");
    GAMEFRAME_CHECK_HOOK(S, why_illegal, HasWhyIllegal,
                         "std::optional<std::string> why_illegal(const Move&) const");
    GAMEFRAME_CHECK_HOOK(S, max_margin, HasMargin, "static constexpr int max_margin = ...;");
    return true;
}

}  // namespace gameframe
