#include "cli/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <thread>

#include <semaphore.h>

namespace gameframe::cli {
namespace {

sem_t interrupted;
std::atomic<bool> pipe_closed;

std::stop_token watch_for_interrupts() {
    // A handler may post a semaphore but may not request a stop, so a thread does that for it.
    const std::stop_source source;
    sem_init(&interrupted, 0, 0);
    std::thread([source] {
        while (sem_wait(&interrupted) != 0) continue;
        source.request_stop();
    }).detach();

    struct sigaction action{};
    action.sa_handler = [](int) { sem_post(&interrupted); };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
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
