#include "net/child_process.hpp"

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <gameframe/core/text.hpp>

#include "net/command_words.hpp"

namespace gameframe::net {
namespace {

[[noreturn]] void throw_system_error(int error = errno) {
    throw Error("cannot start an engine: " + std::generic_category().message(error));
}

/// Starts the program in the process group `group`, with that input and output. Returns an errno.
int spawn(pid_t& child, std::vector<std::string> command, pid_t group, int input, int output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);

    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
    const int error = posix_spawnp(&child, arguments.front(), &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command) {
    const std::vector<std::string> words = command_words(command);
    if (words.empty()) throw BadInput("engine needs a command, as in engine:cmd=\"python3 bot.py\"");
    try {
        start_guardian();
        start_program(words);
    } catch (...) {
        kill_all();
        throw;
    }
}

std::optional<std::string> ChildProcess::cause_of_death(Clock::time_point deadline) const {
    siginfo_t end{};
    // WNOWAIT keeps the process's number ours until kill_all().
    while (waitid(P_PID, static_cast<id_t>(child_), &end, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           end.si_pid == 0 && Clock::now() < deadline)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    if (end.si_pid == 0) return std::nullopt;
    const std::string number = std::to_string(end.si_status);
    if (end.si_code == CLD_EXITED) return "died with exit status " + number;
    return "died of signal " + number + " (" + strsignal(end.si_status) + ')';
}

void ChildProcess::start_program(const std::vector<std::string>& words) {
    std::array<int, 2> input{-1, -1};
    std::array<int, 2> output{-1, -1};
    const bool piped = pipe2(input.data(), O_CLOEXEC) == 0 && pipe2(output.data(), O_CLOEXEC) == 0;
    const int error = piped ? spawn(child_, words, guardian_, input[0], output[1]) : errno;
    close(input[0]);
    close(output[1]);
    channel_ = std::make_unique<LineChannel>(output[0], input[1]);
    if (!piped) throw_system_error(error);
    if (error != 0)
        throw BadInput("cannot start " + quote(words.front()) + ": " +
                       std::generic_category().message(error) +
                       "; give a program on the PATH, or its path, as in cmd=./bot");
}

// The guardian leads the engine's process group, and kills it when a pipe from this process closes.
void ChildProcess::start_guardian() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error();
    lifeline_ = ends[1];
    guardian_ = fork();
    if (guardian_ == 0) {
        if (setpgid(0, 0) != 0) _exit(1);
        dup2(ends[0], STDIN_FILENO);
        closefrom(STDOUT_FILENO);
        for (char byte = 0; read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR;) continue;
        kill(0, SIGKILL);
        _exit(0);
    }
    close(ends[0]);
    if (guardian_ < 0) throw_system_error();
    setpgid(guardian_, guardian_);  // here too, since the group must exist before the engine joins it
}

void ChildProcess::kill_all() const {
    if (guardian_ > 0) kill(-guardian_, SIGKILL);
    for (const pid_t process : {child_, guardian_}) {
        if (process <= 0) continue;
        kill(process, SIGKILL);
        while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) continue;
    }
    if (lifeline_ >= 0) close(lifeline_);
}

}  // namespace gameframe::net
