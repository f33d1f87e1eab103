#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "net/line_channel.hpp"

namespace gameframe::net {

/// Listens on a port, on a thread of its own, and hands over each caller once it has sent its first line. A
/// caller has five seconds and 256 bytes for that, and only the latest sixteen may wait, so none can keep
/// another out.
class Doorman {
public:
    using Admit = std::function<void(const std::string& first_line, std::unique_ptr<LineChannel> channel)>;

    /// Port 0 is any that is free. `admit` runs on the doorman's thread. @throws BadInput if it cannot listen
    /// there.
    Doorman(const std::string& host, std::uint16_t port, Admit admit);
    Doorman(const Doorman&) = delete;
    Doorman& operator=(const Doorman&) = delete;
    ~Doorman();

    /// HOST:PORT, for a guest.
    const std::string& address() const { return address_; }

private:
    class Door;

    std::unique_ptr<Door> door_;
    std::string address_;
};

}  // namespace gameframe::net
