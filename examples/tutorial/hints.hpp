#pragma once

// The tutorial's speed hints for the starter game, each added to the ones before.

#include <algorithm>
#include <bit>

#include <gameframe/core/bits.hpp>
#include <gameframe/search/solver/hints.hpp>

#include "../starter/rules.hpp"

namespace starter_game {

struct WithKey : Rules {
    std::uint64_t key() const { return covered << 1 | mover.index(); }
};

struct WithPriority : WithKey {
    // Spoil many of the opponent's places, and few of our own.
    int priority(const Move& move) const {
        const Rules next = after<Rules>(*this, move);
        return std::popcount(next.places(mover)) - std::popcount(next.places(next.mover));
    }
};

struct WithSymmetry : WithPriority {
    std::uint64_t canonical_key() const {
        const std::uint64_t upside_down = __builtin_bswap64(covered) >> 8 * (8 - size);
        return std::min(covered, upside_down) << 1 | mover.index();
    }
};

struct WithBounds : WithSymmetry {
    Bounds bounds() const {
        if (most_moves(opponent(mover)) < safe_moves(mover)) return {.at_least = Worth::slowest_win()};
        if (most_moves(mover) <= safe_moves(opponent(mover))) return {.at_most = Worth::slowest_loss()};
        return {};
    }

    // How many dominoes a seat could lay if it were left alone.
    int most_moves(Seat seat) const { return pack(places(seat), seat); }

    // How many it can lay where the other seat never could.
    int safe_moves(Seat seat) const {
        const std::uint64_t theirs = places(opponent(seat));
        const std::uint64_t contested = theirs | theirs << step(opponent(seat));
        return pack(places(seat) & ~contested & ~(contested >> step(seat)), seat);
    }

    static int step(Seat seat) { return seat == Seat(0) ? 8 : 1; }

    static int pack(std::uint64_t starts, Seat seat) {
        int count = 0;
        for (; starts != 0; ++count) starts &= ~domino(std::countr_zero(starts), seat);
        return count;
    }
};

struct WithRandomMove : WithBounds {
    Move random_move(Random& random) const {
        const std::uint64_t starts = places(mover);
        return {nth_set_bit(starts, random.below(static_cast<unsigned>(std::popcount(starts))))};
    }
};

}  // namespace starter_game
