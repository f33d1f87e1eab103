#include "cli/interrupt.hpp"

#include <csignal>
#include <thread>

#include <semaphore.h>

namespace gameframe::cli {
namespace {

sem_t interrupted;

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

}  // namespace gameframe::cli
