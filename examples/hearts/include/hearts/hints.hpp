#pragma once

#include <hearts/rules.hpp>

namespace hearts {

/// The rules, with what makes searches faster. The game plays the same without it.
struct Hearts : Rules {
    // NOLINTNEXTLINE(*-explicit-*): `seen_by` and `sample` return plain rules, which must convert back
    Hearts(const Rules& rules = {}) : Rules(rules) {}

    /// Random games need no list of moves.
    Move random_move(Random& random) const { return {legal().pick(random)}; }

    /// What `seat` knows, for `gameframe train`: where each card is, and how each seat stands from its own
    /// on.
    void encode_position(Seat seat, Inputs& out) const {
        const auto deck = out.list(64, 6);
        deck.put_each(hand(seat).bits(), 1);
        deck.put_each((passed[seat.index()] - played).bits(), 2);
        deck.put_each(played.bits(), 3);
        deck.put_each(trick.bits(), 4);
        if (!trick.empty()) deck.put_each(Cards(best).bits(), 5);
        out.number(passing() ? 0 : 1 + trick.size(), 4);
        for (int place = 0; place < 4; ++place, seat = left_of(seat)) {
            out.number(taken[seat.index()], 26);
            out.number(!trick.empty() && seat == winner ? 1 + penalty_of(trick) : 0, 16);
            const auto voids = out.list(4, 2);
            for (int suit = 0; suit < 4; ++suit)
                voids.put(suit, (Cards::of(static_cast<Suit>(suit)) - lacks[seat.index()]).empty() ? 1 : 0);
        }
    }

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
