#pragma once

#include <cstdint>
#include <memory>

#include <mastermind/search/strategy.hpp>

namespace gameframe::mastermind {

/// Picks a guess that minimises the total number of guesses over the remaining secrets, and proves it by
/// branch and bound. What it proves it keeps, so later choices are quick.
class OptimalStrategy final : public Strategy {
public:
    static constexpr std::uint32_t most_codes = 4'096;

    /// The size must have at most `most_codes`.
    explicit OptimalStrategy(Size size);
    ~OptimalStrategy() override;

    Choice choose(const Situation& situation, const Effort& effort) const override;

private:
    class Search;
    struct Tables;

    std::unique_ptr<Tables> tables_;
};

}  // namespace gameframe::mastermind
