#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <othello/rules.hpp>

#include <gameframe/core/bits.hpp>
#include <gameframe/search/solver/worth.hpp>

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

    /// What stands where, for `gameframe train`, and how many moves the mover has.
    void encode_position(Seat seat, Inputs& out) const {
        const auto grid = out.grid(8, 8, 3, Symmetry::square);
        grid.put_each(discs(seat), 1);
        grid.put_each(discs(opponent(seat)), 2);
        out.number(count(legal), 24);
        out.number(count(empty()), 60);
    }

    // The rest serves the exact solver.

    /// Colour does not matter to the mover's margin. The last few moves are quicker to play than to look up.
    std::optional<std::array<std::uint64_t, 2>> canonical_key() const {
        if (count(empty()) < 6) return std::nullopt;
        return {{own, other}};
    }

    /// A move that leaves few replies is often good, and has the smallest tree if it is not.
    int promise() const {
        const int openings = count(around(other) & empty());
        return 8 * count(legal) + 8 * count(legal & corners) + openings - 4 * count(other & corners);
    }

    /// The last square needs no search: whoever can, plays there.
    Bounds bounds() const {
        if (count(empty()) > 1) return {Worth::margin(-max_margin), Worth::margin(max_margin)};
        const int lead = count(own) - count(other);
        const int gain = legal != 0 ? 1 + 2 * count(Runs(empty(), other).closed_by(own))
                                    : -1 - 2 * count(Runs(empty(), own).closed_by(other));
        return Bounds::exactly(Worth::margin(lead + gain));
    }
};

}  // namespace othello
