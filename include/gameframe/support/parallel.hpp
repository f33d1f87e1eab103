#pragma once

#include <exception>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include <gameframe/support/error.hpp>

namespace gameframe {

inline constexpr int max_threads = 256;

inline void require_thread_count(int threads) {
    if (threads < 1 || threads > max_threads)
        throw BadInput("threads must be from 1 to " + std::to_string(max_threads) + ", not " +
                       std::to_string(threads));
}

/// Runs `work(0)` on this thread and `work(1)` onwards each on its own, and waits for them all. If one
/// throws, `cancel` is called so that the rest can stop, and the exception is thrown here.
[[gnu::cold]] inline void run_in_parallel(int threads, const std::function<void(int)>& work,
                                          const std::function<void()>& cancel) {
    std::vector<std::exception_ptr> errors(static_cast<std::size_t>(threads));
    const auto guarded = [&](int index) {
        try {
            work(index);
        } catch (...) {
            errors[static_cast<std::size_t>(index)] = std::current_exception();
            cancel();
        }
    };
    std::vector<std::thread> helpers(errors.size());
    try {
        for (int index = 1; index < threads; ++index)
            helpers[static_cast<std::size_t>(index)] = std::thread(guarded, index);
        guarded(0);
    } catch (...) {  // the system has no more threads
        errors.front() = std::current_exception();
        cancel();
    }
    for (std::thread& helper : helpers)
        if (helper.joinable()) helper.join();
    for (const std::exception_ptr& error : errors)
        if (error) std::rethrow_exception(error);
}

}  // namespace gameframe
