#pragma once

// Solving games with secrets. This needs gameframe::runtime. Values count +1 for a win and -1 for a loss. In
// a scored game they are a side's points less the mean of all sides', which in poker is the chips won.

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include <gameframe/core/iplayer.hpp>
#include <gameframe/equilibrium/mixed_strategy.hpp>

namespace gameframe {

/// What is known of a way for all seats to play.
struct StrategyFigures {
    std::vector<double>
        expected{};  ///< For each seat. Empty if the work stopped before there was a strategy.
    /// The mean of what each seat would gain by a best response. Empty unless the whole tree was walked.
    std::optional<double> exploitability{};
    std::vector<double> gains{};         ///< Those gains, by seat.
    std::uint64_t information_sets = 0;  ///< Those in which a seat has a choice.
    std::uint64_t iterations = 0;
    /// Unless it is 0, the odds of the set-up's deals were estimated from this many, and the rest rests on
    /// them.
    std::uint64_t sampled_deals = 0;
    /// Set if the tree did not fit and games were sampled: the half-width of a 95% interval for `expected`.
    std::optional<double> sampling_error{};
    bool memory_full = false;  ///< Sampling met information sets for which it had no room.
};

/// What any walk of a game with secrets may use.
struct Resources {
    std::optional<Duration> time{};
    Bytes memory = megabytes(1024);
    /// The most time to spend on estimating the odds of the deals, once each has come up often.
    Duration dealing_time = std::chrono::seconds(2);
    Seed seed{};
    std::stop_token stop{};
    /// Hears how the work is going, a few times a second, on the calling thread.
    std::function<void(const StrategyFigures&)> report{};
};

struct EquilibriumQuestion {
    /// Where nothing promises that a run would reach its goal, it takes this long unless it has a limit.
    static constexpr std::chrono::seconds open_ended_time{10};

    double exploitability = 1e-4;  ///< The goal.
    std::optional<std::uint64_t> iterations{};
    int threads = 1;      ///< For sampling.
    bool sample = false;  ///< Samples games even if the tree fits.
    bool label = false;   ///< Says in the strategy what its first 100,000 information sets are.
};

struct Equilibrium {
    MixedStrategy strategy;
    StrategyFigures figures;
};

/// Whether the game has secrets and more than one side, as the functions below need.
inline bool has_rivals_with_secrets(const IBoard& board) {
    return board.traits().hidden && board.teams().count() > 1;
}

/// Whether their strategies are sure to approach an equilibrium. Partners who cannot see each other's secrets
/// spoil that, as a third side does.
inline bool equilibrium_is_guaranteed(const IBoard& board) { return board.traits().seats == 2; }

/// Runs CFR on the game's whole tree if that fits, and otherwise on sampled games. When it is stopped, it
/// gives the best so far. @throws Unsupported
Equilibrium find_equilibrium(const DealFunction& deal, const EquilibriumQuestion& question = {},
                             const Resources& resources = {});

/// Measures `player` in every seat, against an exact best response. Where it reports no `Analysis::mix`, it
/// is asked `samples` times, and the noise in those counts as a weakness. @throws Unsupported if the tree
/// does not fit.
StrategyFigures measure_exploitability(IPlayer& player, const DealFunction& deal, int samples = 1000,
                                       const Resources& resources = {});

}  // namespace gameframe
