#include "net/child_process.hpp"

#include <array>
#include <csignal>
#include <system_error>
#include <vector>

#include <boost/tokenizer.hpp>
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <gameframe/core/text.hpp>

namespace gameframe::net {
namespace {

std::vector<std::string> split_command(const std::string& command) {
    std::vector<std::string> parts;
    try {
        for (const std::string& part :
             boost::tokenizer(command, boost::escaped_list_separator<char>("\\", " \t", "'\"")))
            if (!part.empty()) parts.push_back(part);
    } catch (const boost::escaped_list_error& error) {
        throw BadInput("cannot read the command " + quote(command) + ": " + error.what());
    }
    if (parts.empty()) throw BadInput("engine needs a command, as in engine:cmd=\"python3 bot.py\"");
    return parts;
}

[[noreturn]] void throw_system_error() {
    throw Error("cannot start an engine: " + std::generic_category().message(errno));
}

/// Starts the program in the process group `group`, with `socket` as its input and output. Returns an errno.
int spawn(pid_t& child, std::vector<std::string> command, pid_t group, int socket) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, socket, STDOUT_FILENO);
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
    const std::vector<std::string> parts = split_command(command);
    try {
        start_guardian();
        // A socket and not a pipe, since writing to a dead one need not raise SIGPIPE.
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw_system_error();
        const int error = spawn(child_, parts, guardian_, ends[1]);
        close(ends[1]);
        channel_ = std::make_unique<LineChannel>(ends[0]);
        if (error != 0)
            throw BadInput("cannot start " + quote(parts.front()) + ": " +
                           std::generic_category().message(error) +
                           "; give a program on the PATH, or its path, as in cmd=./bot");
    } catch (...) {
        kill_all();
        throw;
    }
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
