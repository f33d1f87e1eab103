#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <gameframe/plugin/catalog.hpp>

namespace gameframe::timing {

struct Sample {
    double seconds = 0;
    double units = 0;
};

/// One row of the table.
struct Job {
    std::string what;
    std::string interface;
    std::string unit;
    /// Does work in proportion to `amount` on a GAME text. @throws Unsupported if it does not suit that game.
    std::function<Sample(const std::string& game, std::uint64_t amount)> run;
};

/// Times `work`, which returns how many units it did.
template <class Work>
Sample timed(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    const auto units = static_cast<double>(work());
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(), units};
}

/// The searches that every game has, whose work is counted in nodes.
inline const std::vector<std::string> searches{"alphabeta", "mcts", "perfect"};

/// What all jobs share.
struct Bench {
    Catalog catalog;
    Seed seed;

    /// Each computer player of the game. Those that take a limit get a short one.
    std::vector<std::string> players(const std::string& game) const;
    /// For each seat: `player` in the first, and random in the rest.
    std::vector<std::string> against_random(const std::string& game, const std::string& player) const;
};

/// Plays a share of a random game on `board`, and stops where a seat is on turn.
void play_part_of_a_game(IBoard& board, double share, Random& random);

std::vector<Job> library_jobs(const Bench& bench, const std::string& game);
std::vector<Job> command_jobs(const Bench& bench, const std::string& game);
std::vector<Job> page_jobs(const Bench& bench, const std::string& game);

}  // namespace gameframe::timing
