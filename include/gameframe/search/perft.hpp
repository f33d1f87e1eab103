#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <gameframe/core/limits.hpp>
#include <gameframe/core/state_hooks.hpp>

namespace gameframe {

inline constexpr Depth max_perft_depth{1000};

namespace detail {

template <class State>
void count_sequences(const State& state, std::uint64_t* counts, int depth) {
    if (state.outcome()) return;
    MoveList<typename State::Move> moves;
    state.moves(moves);
    *counts += moves.size();
    if (depth == 1) return;
    for (const auto& move : moves) count_sequences(after(state, move), counts + 1, depth - 1);
}

}  // namespace detail

/// How many move sequences there are of each length from 1 to `depth`. Chance outcomes count as moves. As in
/// published counts, a `repetition_key` ends no sequence.
template <GameState State>
std::vector<std::uint64_t> perft(const State& state, Depth depth) {
    if (depth < Depth(1) || depth > max_perft_depth) throw BadInput("the depth must be from 1 to 1000");
    std::vector<std::uint64_t> counts(static_cast<std::size_t>(depth.plies()));
    detail::count_sequences(state, counts.data(), depth.plies());
    return counts;
}

}  // namespace gameframe
