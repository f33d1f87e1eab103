#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <exception>
#include <limits>

#include <gameframe/search/budget.hpp>

namespace gameframe::solver {

/// The positions that threads are searching now, so that each can turn to another move first. It only changes
/// the order of work, so it may lose or confuse claims.
class Claims {
public:
    bool taken(std::uint64_t spot) const { return cell(spot).load(std::memory_order_relaxed) == spot + 1; }
    void take(std::uint64_t spot) { cell(spot).store(spot + 1, std::memory_order_relaxed); }
    void release(std::uint64_t spot) { cell(spot).store(0, std::memory_order_relaxed); }

private:
    std::atomic<std::uint64_t>& cell(std::uint64_t spot) const { return cells_[spot % cells_.size()]; }

    mutable std::array<std::atomic<std::uint64_t>, 4096> cells_{};
};

/// Thrown by a search whose line grows too long to follow.
struct EndlessLine : std::exception {
    explicit EndlessLine(bool has_cycle) : cycle(has_cycle) {}

    bool cycle;  ///< A position came back on it.
};

/// How far a thread's search is from its end.
struct Progress {
    /// The base 2 logarithm of the number of lines as long as the one under which it has done half its work.
    int breadth = 0;
    int depth = 0;         ///< The distance that it was asked about, or else the length of its line.
    bool repeats = false;  ///< It has met a draw by repetition.
};

/// Whoever runs the threads.
class IScheduler {
public:
    virtual ~IScheduler() = default;

    static constexpr std::uint64_t check_in_period = 256;

    /// Hears from each thread once in that many nodes. False stops that thread without an answer.
    virtual bool check_in(int thread, Progress progress) = 0;
};

/// One thread's part in one proof.
struct Task {
    int thread = 0;
    Budget::Meter* meter = nullptr;
    IScheduler* scheduler = nullptr;
    Claims* claims = nullptr;                       ///< Null while a thread works alone.
    bool probe = false;                             ///< It runs while the first thread's proof waits.
    int horizon = std::numeric_limits<int>::max();  ///< In a scored game, the most moves to follow.
};

}  // namespace gameframe::solver
