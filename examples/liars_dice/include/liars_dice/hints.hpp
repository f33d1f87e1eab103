#pragma once

#include <cstddef>
#include <cstdint>

#include <liars_dice/rules.hpp>

namespace liars_dice {

/// The rules, with what makes searches faster. The game plays the same without it.
struct LiarsDice : Rules {
    // NOLINTNEXTLINE(*-explicit-*): `seen_by` and `sample` return plain rules, which must convert back
    LiarsDice(const Rules& rules = {}) : Rules(rules) {}

    /// Random games need no list of moves. Bids are numbered from 0 for `1x1`, and the last bid's own number
    /// stands for the challenge.
    Move random_move(Random& random) const {
        const int last = 6 * (bid.count - 1) + bid.face - 1;
        const int lowest = bid == no_bid ? 0 : last;
        const int drawn =
            lowest + static_cast<int>(random.below(static_cast<std::uint32_t>(6 * all_dice() - lowest)));
        return drawn == last ? liar : Move{drawn / 6 + 1, drawn % 6 + 1};
    }

    /// Every way that the unseen dice may lie, each as likely, which makes an equilibrium exact.
    void possible_deals(const AddDeal<LiarsDice>& add) const {
        for (std::size_t seat = 0; seat < hands.size(); ++seat) {
            if (hands[seat][unseen] == 0) continue;
            for (std::size_t face = 1; face <= 6; ++face) {
                LiarsDice rolled = *this;
                --rolled.hands[seat][unseen], ++rolled.hands[seat][face];
                rolled.possible_deals(add);
            }
            return;
        }
        add(*this, 1);
    }
};

}  // namespace liars_dice
