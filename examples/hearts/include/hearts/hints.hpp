#pragma once

#include <hearts/rules.hpp>

namespace hearts {

/// The rules, with what makes searches faster. The game plays the same without it.
struct Hearts : Rules {
    // NOLINTNEXTLINE(*-explicit-*): `seen_by` and `sample` return plain rules, which must convert back
    Hearts(const Rules& rules = {}) : Rules(rules) {}

    /// Random games need no list of moves.
    Move random_move(Random& random) const { return {legal().pick(random)}; }

    /// A search tells what a seat knows by this, and would otherwise read the whole state.
    std::uint64_t hash() const {
        std::uint64_t sum = mix(played.bits() + mover.index()) + mix(trick.bits() ^ Cards(best).bits() << 1);
        for (std::size_t seat = 0; seat < 4; ++seat)
            sum = sum * 3 + mix(cards[seat].bits() + mix(passed[seat].bits() ^ lacks[seat].bits() * 5) +
                                static_cast<std::uint64_t>(taken[seat]) * 0x10001);
        return sum + static_cast<std::uint64_t>(passes);
    }
};

}  // namespace hearts
