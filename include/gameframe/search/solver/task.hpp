#pragma once

#include <array>
#include <atomic>
#include <cstdint>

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

/// Whoever runs the threads.
class IScheduler {
public:
    virtual ~IScheduler() = default;

    /// Hears from each thread every few hundred nodes. False stops that thread without an answer.
    virtual bool check_in(int thread) = 0;
};

/// One thread's part in one proof.
struct Task {
    int thread = 0;
    Budget::Meter* meter = nullptr;
    IScheduler* scheduler = nullptr;
    Claims* claims = nullptr;  ///< Null while a thread works alone.
};

}  // namespace gameframe::solver
