#pragma once

#include <hearts/rules.hpp>

namespace hearts {

/// The rules, with what makes searches faster. The game plays the same without it.
struct Hearts : Rules {
    // NOLINTNEXTLINE(*-explicit-*): `seen_by` and `sample` return plain rules, which must convert back
    Hearts(const Rules& rules = {}) : Rules(rules) {}

    /// Random games need no list of moves.
    Move random_move(Random& random) const { return {legal().pick(random)}; }
};

}  // namespace hearts
