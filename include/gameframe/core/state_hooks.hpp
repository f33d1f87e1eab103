#pragma once

// Each function here calls a state's optional hook if it has one, and otherwise does the plain thing.

#include <cstdint>
#include <utility>
#include <vector>

#include <gameframe/core/error.hpp>
#include <gameframe/core/game_state.hpp>
#include <gameframe/core/traits.hpp>

namespace gameframe {

/// Reports a fault in a game's rules that would otherwise crash a search.
[[noreturn]] inline void throw_no_moves() {
    throw Error("the game is not over, yet lists no legal move; give it a pass move or an outcome");
}

/// Replaces the contents of `out` with the moves of an unfinished game.
template <class State>
void list_moves(const State& state, MoveList<typename State::Move>& out) {
    out.clear();
    state.moves(out);
    if (out.empty()) throw_no_moves();
}

template <class State>
constexpr int seat_count(const State& state) {
    if constexpr (HasSeats<State>)
        return state.seats();
    else
        return 2;
}

template <class State>
constexpr Teams teams_of(const State& state) {
    if constexpr (HasTeams<State>)
        return {seat_count(state), [&state](Seat seat) { return state.team_of(seat); }};
    else
        return Teams::none(seat_count(state));
}

/// The state's outcome, as its teams share it.
template <class State>
constexpr std::optional<Outcome> outcome_of(const State& state) {
    if constexpr (HasTeams<State>) {
        const std::optional<Outcome> outcome = state.outcome();
        return outcome ? std::optional(outcome->shared_by(teams_of(state))) : std::nullopt;
    } else {
        return state.outcome();
    }
}

/// What `viewer` is shown of a legal move that is about to be played.
template <class State>
constexpr typename State::Move shown_move([[maybe_unused]] const State& state,
                                          const typename State::Move& move, [[maybe_unused]] Seat viewer) {
    if constexpr (HasSecretMoves<State>)
        return state.move_seen_by(move, viewer);
    else
        return move;
}

/// Encodes no more than `viewer` may see.
template <HasEncoding State>
void encode_view(const State& state, Seat viewer, Inputs& out) {
    if constexpr (HasHiddenInformation<State>)
        State(state.seen_by(viewer)).encode_position(viewer, out);
    else
        state.encode_position(viewer, out);
}

template <class State>
constexpr Traits traits_of(const State& state) {
    return {.seats = seat_count(state),
            .chance = HasChance<State>,
            .hidden = HasHiddenInformation<State>,
            .scored = HasMargin<State>};
}

/// One of `moves`, drawn in proportion to `weight(move)`.
template <class Moves, class Weight>
auto pick_by_weight(const Moves& moves, const Weight& weight, Random& random) {
    std::int64_t total = 0;
    for (const auto& move : moves) total += weight(move);
    if (total <= 0) throw Error("chance moves need weights of at least 1; see the game's chance_weight");
    auto left = static_cast<std::int64_t>(random.next() % static_cast<std::uint64_t>(total));
    for (const auto& move : moves) {
        left -= weight(move);
        if (left < 0) return move;
    }
    return moves.back();
}

/// A random move of an unfinished game: uniform for a seat, weighted for chance. `scratch` is overwritten.
template <class State>
typename State::Move draw_move(const State& state, Random& random, MoveList<typename State::Move>& scratch) {
    if constexpr (HasRandomMove<State>) {
        return state.random_move(random);
    } else {
        list_moves(state, scratch);
        if constexpr (HasChance<State>) {
            const auto weight = [&state](const auto& move) { return state.chance_weight(move); };
            if (state.turn() == Seat::chance) return pick_by_weight(scratch, weight, random);
        }
        return random.pick(scratch);
    }
}

template <HasRepetitionKey State>
using RepetitionKey = decltype(std::declval<const State&>().repetition_key());

template <class State>
constexpr int repetitions_to_draw_of() {
    if constexpr (HasRepetitionsToDraw<State>)
        return State::repetitions_to_draw;
    else
        return default_repetitions_to_draw;
}

/// A key of one word or several, in the form that interfaces pass.
template <class Key>
std::vector<std::uint64_t> key_words(const Key& key) {
    if constexpr (std::same_as<Key, std::uint64_t>)
        return {key};
    else
        return {key.begin(), key.end()};
}

/// A well-spread word made from a key of one word or several.
template <class Key>
constexpr std::uint64_t hash_words(const Key& key) {
    if constexpr (std::same_as<Key, std::uint64_t>) {
        return mix(key);
    } else {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : key) hash = mix(hash + word + 0x9e3779b97f4a7c15);
        return hash;
    }
}

template <class State>
concept Hashable = HasHash<State> || HasKey<State>;

template <Hashable State>
constexpr std::uint64_t hash_of(const State& state) {
    if constexpr (HasHash<State>)
        return mix(state.hash());
    else
        return hash_words(state.key());
}

}  // namespace gameframe
