#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "net/line_channel.hpp"

namespace gameframe::net {

/// A program, started without a shell, whose standard input and output are pipes to a LineChannel. It and all
/// that it starts are killed when this is destroyed, or when this process dies in any way.
class ChildProcess {
public:
    /// `command` is split by command_words(). @throws BadInput if it cannot be started.
    explicit ChildProcess(const std::string& command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() { kill_all(); }

    LineChannel& channel() { return *channel_; }

    /// How the program has ended, as in "died with exit status 2", if it does so by the deadline.
    std::optional<std::string> cause_of_death(Clock::time_point deadline) const;

private:
    void start_guardian();
    void start_program(const std::vector<std::string>& words);
    void kill_all() const;

    pid_t guardian_ = -1;
    int lifeline_ = -1;
    pid_t child_ = -1;
    std::unique_ptr<LineChannel> channel_;
};

}  // namespace gameframe::net
