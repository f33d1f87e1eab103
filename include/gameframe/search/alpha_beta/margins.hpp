#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include <gameframe/search/alpha_beta/values.hpp>

namespace gameframe::alpha_beta {

/// For each depth, how far a score must lie outside the window before a search can be spared.
///
/// Evaluators differ in scale and in how far they can be trusted, so the margins are learnt. Positions near a
/// margin are searched all the same, and it shrinks while they confirm the score and grows when they do not.
class Margins {
public:
    enum class Advice : std::uint8_t { search, test, prune };

    /// `gap` is how far outside it lies. Margins are kept in `unit`s, the size of a usual change in the
    /// score.
    Advice advise(int depth, Merit gap, int unit) {
        if (depth > std::ssize(margins_)) return Advice::search;
        const float margin = at(depth);
        const float size = static_cast<float>(gap) / static_cast<float>(unit);
        if (size < margin / 2) return Advice::search;
        // Some tests lie beyond it, since a coarse evaluator may have no scores just within.
        return size < margin || (size < 2 * margin && ++pruned_ % 32 == 0) ? Advice::test : Advice::prune;
    }

    void learn(int depth, bool confirmed) {
        constexpr float risk = 0.08F;  // the share of tests that may go against the score
        constexpr float pace = 0.1F;
        at(depth) =
            std::clamp<float>(at(depth) * (1 + pace * (confirmed ? -risk : 1 - risk)), 0.1F, Score::limit);
    }

private:
    float& at(int depth) { return margins_[static_cast<std::size_t>(depth - 1)]; }

    std::array<float, 12> margins_{2.1F, 2.8F, 3.5F, 4.2F, 4.9F, 5.6F, 6.3F, 7.0F, 7.7F, 8.4F, 9.1F, 9.8F};
    unsigned pruned_ = 0;
};

}  // namespace gameframe::alpha_beta
