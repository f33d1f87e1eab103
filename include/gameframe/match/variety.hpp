#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace gameframe {

struct Record;

/// What tells one game from another between the same players.
struct GameDigest {
    std::uint64_t start = 0;
    std::uint64_t moves = 0;
    bool luck = false;  ///< Dice, or a deal that the start does not show, had a part in it.

    static GameDigest of(const std::string& position, std::span<const std::string> moves, bool luck);
    static GameDigest of(const Record& record);
};

/// How far some games repeat each other. A sample of them is enough to tell.
///
/// Where deals or dice vary the games, each is a fair draw of the game's own luck, and counts in full even if
/// it came up before. Elsewhere a repeat shows only what was known. It stays in the score, since leaving it
/// out would favour whoever wins the rarer games, but it adds no evidence.
class Variety {
public:
    /// Counts a game of the sample, which holds `earlier` copies of it so far.
    void add(const GameDigest& game, std::uint64_t earlier);

    std::uint64_t compared() const { return compared_; }
    std::uint64_t distinct() const { return distinct_; }

    /// What one of `games` games is worth as evidence, up to 1. This is Kish's effective sample size: games
    /// that are copies of a few, in equal numbers, are together worth those few.
    double weight(std::uint64_t games) const;

private:
    std::uint64_t compared_ = 0;
    std::uint64_t distinct_ = 0;
    std::uint64_t twins_ = 0;  // pairs of games that are the same
    std::uint64_t start_ = 0;
    bool luck_ = false;
};

}  // namespace gameframe
