#include "net/line_channel.hpp"

#include <algorithm>
#include <array>
#include <csignal>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <gameframe/core/text.hpp>

namespace gameframe::net {
namespace {

/// False at the deadline or the stop. It looks at the stop now and then, since being woken for it would take
/// another descriptor, and there may be none left.
bool await_ready(int descriptor, short event, Clock::time_point deadline, const std::stop_token& stop = {}) {
    using std::chrono::milliseconds;
    const milliseconds longest_nap(stop.stop_possible() ? 20 : 60'000);
    pollfd watched{descriptor, event, 0};
    do {
        const auto left = std::chrono::ceil<milliseconds>(deadline - Clock::now());
        const milliseconds nap = std::clamp(left, milliseconds(0), longest_nap);
        if (poll(&watched, 1, static_cast<int>(nap.count())) > 0) return true;
    } while (Clock::now() < deadline && !stop.stop_requested());
    return false;
}

/// As write(), but with no SIGPIPE. What that signal does is the program's choice and not a library's, so
/// it is held back on this thread alone, and then taken.
ssize_t write_without_signal(int descriptor, std::string_view text) {
    sigset_t broken_pipe;
    sigset_t before;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
    const ssize_t written = write(descriptor, text.data(), text.size());
    const int error = errno;
    const timespec at_once{};
    if (written != std::ssize(text)) sigtimedwait(&broken_pipe, nullptr, &at_once);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    errno = error;
    return written;
}

void throw_unless_transient(int error) {
    if (error == EPIPE) throw Disconnected();
    if (error != EAGAIN && error != EINTR) throw CutOff();
}

void set_socket_option(int socket, int level, int option, std::int64_t value) {
    const int number = static_cast<int>(value);
    setsockopt(socket, level, option, &number, sizeof number);
}

}  // namespace

LineChannel::LineChannel(int socket) : LineChannel(socket, socket) {
    set_socket_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    notice_silence_within(Clock::duration::max());
}

LineChannel::LineChannel(int input, int output) : input_(input), output_(output) {
    for (const int end : {input, output}) fcntl(end, F_SETFL, fcntl(end, F_GETFL) | O_NONBLOCK);
}

LineChannel::~LineChannel() {
    close(input_);
    if (output_ != input_) close(output_);
}

void LineChannel::send(std::string_view line) const {
    const std::string text = printable(line) + '\n';
    const auto deadline = Clock::now() + longest_handover;
    for (std::string_view rest = text; !rest.empty();) {
        const ssize_t written = write_without_signal(output_, rest);
        if (written < 0) throw_unless_transient(errno);
        if (written > 0) rest.remove_prefix(static_cast<std::size_t>(written));
        if (!rest.empty() && !await_ready(output_, POLLOUT, deadline)) throw CutOff();
    }
}

std::optional<std::string> LineChannel::receive(Clock::time_point deadline, const std::stop_token& stop) {
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos) {
        if (unread_.size() >= longest_line) throw PeerFault("sent a line of over 4 MB");
        if (!await_ready(input_, POLLIN, deadline, stop)) return std::nullopt;
        std::array<char, 4096> chunk{};
        const ssize_t count = read(input_, chunk.data(), chunk.size());
        if (count == 0) throw Disconnected();
        if (count < 0) throw_unless_transient(errno);
        const std::size_t searched = unread_.size();
        if (count > 0) unread_.append(chunk.data(), static_cast<std::size_t>(count));
        end = unread_.find('\n', searched);
    }
    std::string line(trimmed(std::string_view(unread_).substr(0, end)));
    unread_.erase(0, end + 1);
    return line;
}

void LineChannel::notice_silence_within(Clock::duration time) const {
    const auto seconds = std::clamp<std::int64_t>(time / std::chrono::seconds(10), 2, 15);
    set_socket_option(input_, SOL_SOCKET, SO_KEEPALIVE, 1);
    set_socket_option(input_, IPPROTO_TCP, TCP_KEEPIDLE, (seconds + 2) / 3);
    set_socket_option(input_, IPPROTO_TCP, TCP_KEEPINTVL, 1);
    set_socket_option(input_, IPPROTO_TCP, TCP_USER_TIMEOUT, seconds * 1000);
}

void LineChannel::hang_up() const { shutdown(input_, SHUT_RDWR); }

std::unique_ptr<LineChannel> connect_to(std::string_view address) {
    namespace asio = boost::asio;
    const std::size_t colon = address.rfind(':');
    std::string_view host = address.substr(0, colon);
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    const std::string_view port = address.substr(colon + 1);
    if (colon == std::string_view::npos || host.empty() || !to_number<std::uint16_t>(port))
        throw BadInput("cannot read the address " + quote(address) +
                       "; write HOST:PORT, as the host printed it");

    asio::io_context io;
    boost::system::error_code error;
    const auto places = asio::ip::tcp::resolver(io).resolve(host, port, error);
    if (error) throw UnknownHost("cannot find the host " + quote(host) + ": " + error.message());
    asio::ip::tcp::socket socket(io);
    error = asio::error::timed_out;
    asio::async_connect(socket, places, [&error](auto result, const auto& /*place*/) { error = result; });
    io.run_for(longest_handover);
    if (error == asio::error::connection_refused) throw Disconnected();
    if (error) throw CutOff();
    return std::make_unique<LineChannel>(socket.release());
}

}  // namespace gameframe::net
