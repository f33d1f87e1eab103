#pragma once

#include <goofspiel/rules.hpp>

namespace goofspiel {

/// The rules, with what makes searches faster. The game plays the same without it.
struct Goofspiel : Rules {
    // NOLINTNEXTLINE(*-explicit-*): `seen_by` and `sample` return plain rules, which must convert back
    Goofspiel(const Rules& rules = {}) : Rules(rules) {}

    /// Random games need no list of moves.
    Move random_move(Random& random) const { return {pick(step(), random)}; }
};

}  // namespace goofspiel
