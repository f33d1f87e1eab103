#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <mastermind/scoring.hpp>
#include <mastermind/search/strategy.hpp>

namespace gameframe::mastermind {

/// What makes one way of splitting the secrets into classes better than another.
enum class Rule : std::uint8_t {
    minimax,   ///< The largest class is smaller.
    parts,     ///< There are more classes.
    expected,  ///< The squares of their sizes add up to less.
    entropy,   ///< The feedback carries more information.
};

/// Looks one guess ahead, at every code. Ties go to a code that could be the secret, then to the lowest.
class OneStepStrategy final : public Strategy {
public:
    static constexpr std::uint32_t most_codes = 1'000'000;

    /// The size must have at most `most_codes`.
    OneStepStrategy(Size size, Rule rule);

    Choice choose(const Situation& situation, const Effort& effort) const override;

private:
    Rule rule_;
    std::vector<Code> codes_;
    std::vector<Block> blocks_;
    std::vector<std::uint64_t> entropy_terms_;
};

/// The one of `codes` that splits them best, at any size. Ties go to the first.
Code best_among(std::span<const Code> codes, Rule rule, const Effort& effort = {});

}  // namespace gameframe::mastermind
