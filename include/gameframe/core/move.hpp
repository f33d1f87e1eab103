#pragma once

#include <concepts>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

namespace gameframe {

inline constexpr std::size_t largest_move = 56;

/// An IMove holds a move in place, and copies it as bytes.
template <class Move>
inline constexpr bool fits_in_imove =
    std::is_trivially_copyable_v<Move> && sizeof(Move) <= largest_move && alignof(Move) <= 8;

namespace detail {

template <class Move>
inline constexpr bool is_variant = false;
template <class... Kinds>
inline constexpr bool is_variant<std::variant<Kinds...>> = true;

/// Calls `action` with the move, or with the kind of move that a variant holds.
template <class Move, class Action>
constexpr auto with_kind(const Move& move, const Action& action) {
    if constexpr (is_variant<Move>)
        return std::visit(action, move);
    else
        return action(move);
}

/// What the framework needs to know of a move type. A variant qualifies when all its kinds do.
template <class Move, class State>
struct MoveShape {
    static constexpr bool applies = requires(const Move move, State state) { move.apply(state); };
    static constexpr bool applies_to_a_copy =
        requires(const Move move) { move.apply(std::declval<State>()); };
    static constexpr bool has_text = requires(const Move move) {
        { move.text() } -> std::convertible_to<std::string>;
    };
    static constexpr bool compares = std::equality_comparable<Move>;
    static constexpr bool names_undo = requires { &Move::undo; };
    static constexpr bool undoes =
        requires(const Move move, State state) { move.undo(state, move.apply(state)); };
};

template <class... Kinds, class State>
struct MoveShape<std::variant<Kinds...>, State> {
    static constexpr bool applies = (MoveShape<Kinds, State>::applies && ...);
    static constexpr bool applies_to_a_copy = (MoveShape<Kinds, State>::applies_to_a_copy || ...);
    static constexpr bool has_text = (MoveShape<Kinds, State>::has_text && ...);
    static constexpr bool compares = (MoveShape<Kinds, State>::compares && ...);
    static constexpr bool names_undo = (MoveShape<Kinds, State>::names_undo || ...);
    static constexpr bool undoes = (MoveShape<Kinds, State>::undoes && ...);
};

}  // namespace detail

/// Plays `move`, whichever kind it is, without checking it. Returns the move's undo token, if it has one.
template <class State, class Move>
constexpr auto apply_move(State& state, const Move& move) {
    return detail::with_kind(move, [&state](const auto& kind) { return kind.apply(state); });
}

/// The state after `move`.
template <class State, class Move>
constexpr State after(State state, const Move& move) {
    apply_move(state, move);
    return state;
}

/// Takes back `move`, given the token that applying it returned.
template <class State, class Move, class Token>
constexpr void undo_move(State& state, const Move& move, const Token& token) {
    detail::with_kind(move, [&](const auto& kind) { kind.undo(state, token); });
}

template <class Move>
std::string move_text(const Move& move) {
    return detail::with_kind(move, [](const auto& kind) -> std::string { return kind.text(); });
}

}  // namespace gameframe
