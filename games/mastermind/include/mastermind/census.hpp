#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <mastermind/search/strategy.hpp>

namespace gameframe::mastermind {

/// How many guesses each secret took, with no limit on guesses.
struct Census {
    std::vector<std::uint64_t> histogram;  ///< Secrets found with 1 guess, with 2, and so on.

    void add(std::size_t guesses, std::uint64_t secrets = 1);
    std::uint64_t secrets() const;
    std::uint64_t total() const;
    std::size_t worst() const { return histogram.size(); }

    bool operator==(const Census&) const = default;
};

/// Plays every secret. Games that have gone alike so far share one choice, so the strategy is walked as a
/// tree. Empty if the effort is spent first.
std::optional<Census> play_all(const Strategy& strategy, Size size, const Effort& effort = {});

/// The same for a player by name. One that picks at random has no tree, so it plays a game for each secret,
/// of which there may be 100,000. The result depends on `seed` and not on the threads. @throws BadInput as
/// `make_ai` does.
std::optional<Census> play_all(std::string_view player, Size size, Seed seed, const Effort& effort = {});

}  // namespace gameframe::mastermind
