#include "cli/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <cstdint>
#include <ctime>
#include <thread>

#include <semaphore.h>

namespace gameframe::cli {
namespace {

sem_t interrupted;
std::atomic<bool> pipe_closed;
std::atomic<std::int64_t> first_interrupt_ms;

/// `timeout` and job schedulers signal a program and then its group, so a signal that comes right after the
/// first is the same request.
void on_interrupt(int signal) {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    const std::int64_t now = time.tv_sec * 1000 + time.tv_nsec / 1'000'000;
    if (std::int64_t first = 0; first_interrupt_ms.compare_exchange_strong(first, now)) {
        sem_post(&interrupted);
    } else if (now - first >= 1000) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

std::stop_token watch_for_interrupts() {
    // A handler may post a semaphore but may not request a stop, so a thread does that for it.
    const std::stop_source source;
    sem_init(&interrupted, 0, 0);
    std::thread([source] {
        while (sem_wait(&interrupted) != 0) continue;
        source.request_stop();
    }).detach();

    struct sigaction action{};
    action.sa_handler = on_interrupt;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    return source.get_token();
}

}  // namespace

std::stop_token interrupt_token() {
    static const std::stop_token token = watch_for_interrupts();
    return token;
}

void defer_write_signals() {
    // Handlers, since an engine that this program starts would inherit SIG_IGN.
    std::signal(SIGPIPE, [](int) { pipe_closed = true; });
    std::signal(SIGXFSZ, [](int) {});
}

void end_if_pipe_closed() {
    if (!pipe_closed) return;
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
}

}  // namespace gameframe::cli
