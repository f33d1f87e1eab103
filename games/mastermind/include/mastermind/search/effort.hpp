#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include <gameframe/support/parallel.hpp>

namespace gameframe::mastermind {

/// What a computation may use, and who hears how it goes.
struct Effort {
    int threads = 1;
    std::stop_token stop{};
    std::optional<std::chrono::steady_clock::time_point> deadline{};
    /// If set, hears a sentence for a person now and then, always on the thread that asked.
    std::function<void(const std::string&)> progress{};

    bool spent() const {
        return stop.stop_requested() || (deadline && std::chrono::steady_clock::now() >= *deadline);
    }

    /// The same limits for one job among many: one thread, and no reports.
    Effort for_one_job() const { return {.stop = stop, .deadline = deadline}; }
};

/// Calls `job(index, worker)` for the indices below `count`, starting them in order, until one returns false.
/// Worker 0 is the calling thread.
template <class Job>
void share_out(std::size_t count, int threads, const Job& job) {
    if (threads <= 1 || count <= 1) {
        for (std::size_t index = 0; index < count; ++index)
            if (!job(index, 0)) return;
        return;
    }
    std::atomic<std::size_t> next = 0;
    const auto work = [&](int worker) {
        for (std::size_t index = next++; index < count; index = next++)
            if (!job(index, worker)) next = count;
    };
    run_in_parallel(static_cast<int>(std::min(static_cast<std::size_t>(threads), count)), work,
                    [&] { next = count; });
}

}  // namespace gameframe::mastermind
