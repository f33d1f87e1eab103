#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "net/line_channel.hpp"

namespace gameframe::net {

/// Serves a port, on a thread of its own, and hands over each caller once it has sent its first line. A
/// caller has five seconds and 256 bytes for that, and only the latest sixteen may wait, so none can keep
/// another out.
class LineServer {
public:
    using Admit = std::function<void(const std::string& first_line, std::unique_ptr<LineChannel> channel)>;

    /// Port 0 is any that is free. `admit` runs on the server's thread. @throws BadInput if it cannot listen
    /// there.
    LineServer(const std::string& host, std::uint16_t port, Admit admit);
    LineServer(const LineServer&) = delete;
    LineServer& operator=(const LineServer&) = delete;
    ~LineServer();

    /// HOST:PORT, for a guest.
    std::string address() const;

private:
    class Loop;

    std::unique_ptr<Loop> loop_;
};

}  // namespace gameframe::net
