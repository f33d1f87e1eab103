#pragma once

#include <cstdint>

#include <gameframe/core/iboard.hpp>
#include <gameframe/core/limits.hpp>
#include <gameframe/core/state_hooks.hpp>
#include <gameframe/search/repetitions.hpp>

namespace gameframe {

/// Plays random moves on `state`, which ends `line`, until the game is over or `most_plies` are played, and
/// says how many were.
template <GameState State>
int play_randomly(State& state, Repetitions<State>& line, Random& random,
                  MoveList<typename State::Move>& scratch, int most_plies) {
    int plies = 0;
    for (; plies < most_plies && !state.outcome() && !line.drawn(); ++plies) {
        apply_move(state, draw_move(state, random, scratch));
        line.push(state);
    }
    return plies;
}

/// Plays `games` random games from `start`, and says how many moves they had in all.
template <GameState State>
[[gnu::flatten]] std::uint64_t playouts(const State& start, std::uint64_t games, Random random) {
    MoveList<typename State::Move> scratch;
    Repetitions<State> line(start);
    std::uint64_t plies = 0;
    for (std::uint64_t game = 0; game < games; ++game) {
        State state = start;
        plies += static_cast<std::uint64_t>(play_randomly(state, line, random, scratch, default_ply_cap));
        line.rewind();
    }
    return plies;
}

/// The same through IBoard alone, as a player written against the interface would: list, choose and push.
inline std::uint64_t playouts_via_interface(const IBoard& start, std::uint64_t games, Random random) {
    const std::unique_ptr<IBoard> board = start.clone();
    const int first_ply = start.ply();
    const bool chance = start.traits().chance;
    bool listable = true;
    std::uint64_t plies = 0;
    for (std::uint64_t game = 0; game < games; ++game) {
        int played = 0;
        for (; played < default_ply_cap && !board->over(); ++played) {
            if (!listable || (chance && board->turn() == Seat::chance)) {
                board->push_move(board->random_move(random));
                continue;
            }
            try {
                const Moves moves = board->moves();
                if (moves.empty()) throw_no_moves();
                board->push_move(moves[random.below(static_cast<std::uint32_t>(moves.size()))]);
            } catch (const TooManyMoves&) {
                listable = false;
                --played;
            }
        }
        plies += static_cast<std::uint64_t>(played);
        if (first_ply == 0) board->reset();
        while (board->ply() > first_ply) board->pop_move();
    }
    return plies;
}

}  // namespace gameframe
