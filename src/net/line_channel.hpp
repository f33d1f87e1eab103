#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include <gameframe/core/error.hpp>

namespace gameframe::net {

using Clock = std::chrono::steady_clock;

/// Room for the longest game's moves on one line.
inline constexpr std::size_t longest_line = std::size_t{4} << 20;

/// The other side broke the protocol. The message follows its name, as in "seat 2 did not answer".
class PeerFault : public Error {
public:
    using Error::Error;
};

/// The other side has gone.
class Disconnected : public PeerFault {
public:
    Disconnected() : PeerFault("stopped answering: it closed the connection or died") {}
};

/// Lines over a connected socket, which it owns. No call waits for ever unless it is told to.
class LineChannel {
public:
    explicit LineChannel(int socket);
    LineChannel(const LineChannel&) = delete;
    LineChannel& operator=(const LineChannel&) = delete;
    ~LineChannel();

    /// Sends one line. Control characters in it are replaced, so no text can pass for a second line.
    /// @throws Disconnected, also if the other side has stopped reading.
    void send(std::string_view line);

    /// The next line without its ending, or nothing at the deadline or the stop. @throws PeerFault
    std::optional<std::string> receive(Clock::time_point deadline, const std::stop_token& stop = {});

    /// Ends the connection, from any thread. A `receive` that is waiting throws Disconnected.
    void hang_up() const;

private:
    struct Connection;

    int socket_;
    std::unique_ptr<Connection> connection_;
};

/// @throws BadInput unless `address` is HOST:PORT with a known host, and Disconnected if nobody answers
/// there.
std::unique_ptr<LineChannel> connect_to(std::string_view address);

}  // namespace gameframe::net
