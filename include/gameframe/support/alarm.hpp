#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

namespace gameframe {

/// Sleeps for `time`, or with no time until stopped. False if it was stopped.
inline bool sleep_unless_stopped(std::optional<std::chrono::microseconds> time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never_notified;
    const auto stopped = [&stop] { return stop.stop_requested(); };
    return !(time ? never_notified.wait_for(lock, stop, *time, stopped)
                  : never_notified.wait(lock, stop, stopped));
}

/// A token that stops after a time, if one is given, or when either of two other tokens does.
class Alarm {
public:
    Alarm(std::optional<std::chrono::microseconds> time, const std::stop_token& other,
          const std::stop_token& another = {})
        : pass_on_(other, Ring{source_}), pass_on_another_(another, Ring{source_}) {
        if (!time) return;
        timer_ = std::jthread([time, ring = Ring{source_}](const std::stop_token& cancelled) {
            if (sleep_unless_stopped(time, cancelled)) ring();
        });
    }

    std::stop_token token() const { return source_.get_token(); }

private:
    struct Ring {
        mutable std::stop_source source;
        void operator()() const { source.request_stop(); }
    };

    std::stop_source source_;
    std::stop_callback<Ring> pass_on_;
    std::stop_callback<Ring> pass_on_another_;
    std::jthread timer_;
};

}  // namespace gameframe
