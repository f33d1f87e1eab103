#pragma once

#include <memory>
#include <string>

#include <sys/types.h>

#include "net/line_channel.hpp"

namespace gameframe::net {

/// A program, started without a shell, whose standard input and output are a LineChannel. It and all that it
/// starts are killed when this is destroyed, or when this process dies in any way.
class ChildProcess {
public:
    /// `command` is split at spaces, which quotes or a backslash protect. @throws BadInput if it cannot be
    /// started.
    explicit ChildProcess(const std::string& command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() { kill_all(); }

    LineChannel& channel() { return *channel_; }

private:
    void start_guardian();
    void kill_all() const;

    pid_t guardian_ = -1;
    int lifeline_ = -1;
    pid_t child_ = -1;
    std::unique_ptr<LineChannel> channel_;
};

}  // namespace gameframe::net
