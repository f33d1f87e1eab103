#pragma once

#include <string>
#include <vector>

#include <gameframe/core/random.hpp>
#include <gameframe/core/text.hpp>

namespace gameframe {

/// A bug in a game, and how to see it.
struct CheckFailure {
    std::string kind;                ///< Such as "undo" or "duplicate moves".
    std::string message;             ///< What went wrong, and where to look.
    Seed deal;                       ///< The seed that set the game up.
    std::vector<std::string> moves;  ///< The shortest list found that leads to the faulty position.
};

struct CheckReport {
    std::vector<std::string> capabilities;  ///< The kind of game, and the optional hooks that it has.
    std::vector<CheckFailure> failures;     ///< At most one of each kind.
    int positions = 0;                      ///< How many were inspected.
    int solved = 0;                         ///< In how many of those the solver's hints were tested.
    std::vector<std::string> players{};     ///< Those that were built, and played.
    std::vector<std::string> remarks{};     ///< What is no fault, but may not be meant.

    bool ok() const { return failures.empty(); }

    /// The failures for people, or nothing if there are none.
    std::string text() const {
        std::string all;
        for (const CheckFailure& failure : failures)
            all +=
                failure.kind + ": " + failure.message + "\n  " +
                (failure.moves.empty() ? "at the start" : "after the moves " + joined(failure.moves, " ")) +
                ", with seed " + std::to_string(failure.deal.value()) + '\n';
        return all;
    }
};

}  // namespace gameframe
