#pragma once

#include <optional>
#include <span>
#include <vector>

#include <mastermind/code.hpp>
#include <mastermind/search/effort.hpp>
#include <mastermind/search/symmetry.hpp>

namespace gameframe::mastermind {

/// What a code breaker knows: every secret that remains, listed.
class Situation {
public:
    /// After `clues`. It lists every code on the way, so the size must be one that a Strategy serves.
    explicit Situation(Size size, std::span<const Clue> clues = {});

    /// Ascending.
    const std::vector<Code>& secrets() const { return secrets_; }
    const Symmetry& symmetry() const { return symmetry_; }

    /// The situation after each feedback that `guess` can earn without ending the game.
    std::vector<Situation> split(Code guess) const;

private:
    Situation(const Situation& before, Code guess, std::vector<Code> secrets);

    std::vector<Code> secrets_;
    Symmetry symmetry_;
};

struct Choice {
    Code guess;
    bool complete = true;  ///< False if the effort was spent first, and this is only the best guess so far.
    /// If known: the guesses from here, this one too, that finding each remaining secret takes, added up.
    std::optional<int> total{};
};

/// A rule that picks the same guess whenever the same secrets remain. Threads may share one.
class Strategy {
public:
    virtual ~Strategy() = default;

    /// At least one secret must remain.
    virtual Choice choose(const Situation& situation, const Effort& effort) const = 0;
};

}  // namespace gameframe::mastermind
