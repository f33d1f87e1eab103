#pragma once

#include <array>
#include <cstdint>

#include <othello/rules.hpp>
#include <othello/stability.hpp>

#include <gameframe/core/bits.hpp>

namespace othello {

/// The rules, with what makes searches faster. The game plays the same without any of it.
struct Othello : Rules {
    /// Random games need no list of moves.
    Move random_move(Random& random) const {
        if (legal == 0) return {Move::pass};
        return {nth_set_bit(legal, random.below(static_cast<std::uint32_t>(count(legal))))};
    }

    /// Corners first, and last the squares that may give one away.
    int priority(const Move& move) const {
        if (move.square == Move::pass) return 0;
        return contains(corners, move.square) ? 1 : contains(around(corners & empty()), move.square) ? -1 : 0;
    }

    std::array<std::uint64_t, 3> key() const { return {own, other, mover.index()}; }
};

}  // namespace othello
