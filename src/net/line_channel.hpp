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

/// How long it may take to connect, or to send a line.
inline constexpr std::chrono::seconds longest_handover{5};

/// The other side broke the protocol. The message follows its name, as in "seat 2 did not answer".
class PeerFault : public Error {
public:
    using Error::Error;
};

/// An answer did not come in time.
class Late : public PeerFault {
public:
    using PeerFault::PeerFault;
};

/// The other side has gone: it closed the connection, or refused it.
class Disconnected : public PeerFault {
public:
    Disconnected() : PeerFault("stopped answering: it closed the connection or died") {}
};

/// The connection failed with no word from the other side, which may well still be there.
class CutOff : public Disconnected {};

class UnknownHost : public BadInput {
public:
    using BadInput::BadInput;
};

/// Lines over a connected socket or two pipes, which it owns. No call waits for ever unless it is told to,
/// and none raises SIGPIPE. One thread may send while another receives.
class LineChannel {
public:
    explicit LineChannel(int socket);
    LineChannel(int input, int output);
    LineChannel(const LineChannel&) = delete;
    LineChannel& operator=(const LineChannel&) = delete;
    ~LineChannel();

    /// Sends one line. Control characters in it are replaced, so no text can pass for a second line.
    /// @throws Disconnected, also if the other side has stopped reading.
    void send(std::string_view line) const;

    /// The next line without its ending, or nothing at the deadline or the stop. @throws PeerFault
    std::optional<std::string> receive(Clock::time_point deadline, const std::stop_token& stop = {});

    /// Has the system probe a TCP connection, idle or not, and cut it off well within `time` of its falling
    /// silent: after a tenth of that, from 2 to 15 seconds.
    void notice_silence_within(Clock::duration time) const;

    /// Ends a socket's connection, from any thread. A `receive` that is waiting throws Disconnected.
    void hang_up() const;

private:
    int input_;
    int output_;
    std::string unread_;
};

/// @throws BadInput unless `address` is HOST:PORT, UnknownHost, and Disconnected if nobody answers there.
std::unique_ptr<LineChannel> connect_to(std::string_view address);

}  // namespace gameframe::net
