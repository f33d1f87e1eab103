#include "net/line_channel.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/generic/stream_protocol.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include <gameframe/core/text.hpp>

namespace gameframe::net {

namespace asio = boost::asio;
using boost::system::error_code;

namespace {

constexpr std::chrono::seconds longest_handover{5};

/// Runs the one operation that was started on `socket`, and cancels it at the deadline or the stop.
template <class Socket>
void finish_by(asio::io_context& io, Socket& socket, Clock::time_point deadline,
               const std::stop_token& stop = {}) {
    io.restart();
    {
        const std::stop_callback interrupt(stop, [&io] { io.stop(); });
        io.run_until(deadline);
    }
    // The operation may be between two of its steps, where there is nothing to cancel yet.
    error_code closed;
    do {
        socket.cancel(closed);
        io.restart();
    } while (io.run_one() > 0);
}

}  // namespace

struct LineChannel::Connection {
    // The family is used only to open a socket, and this one is open already.
    explicit Connection(int descriptor)
        : socket(io, asio::generic::stream_protocol(AF_UNSPEC, 0), descriptor) {}

    asio::io_context io;
    asio::generic::stream_protocol::socket socket;
    std::string unread;
};

LineChannel::LineChannel(int socket) : socket_(socket), connection_(std::make_unique<Connection>(socket)) {
    error_code not_tcp;
    connection_->socket.set_option(asio::ip::tcp::no_delay(true), not_tcp);
    connection_->socket.set_option(asio::socket_base::keep_alive(true), not_tcp);
}

LineChannel::~LineChannel() = default;

void LineChannel::send(std::string_view line) {
    const std::string text = printable(line) + '\n';
    error_code error;
    asio::async_write(connection_->socket, asio::buffer(text),
                      [&error](error_code result, std::size_t) { error = result; });
    finish_by(connection_->io, connection_->socket, Clock::now() + longest_handover);
    if (error) throw Disconnected();
}

std::optional<std::string> LineChannel::receive(Clock::time_point deadline, const std::stop_token& stop) {
    std::string& unread = connection_->unread;
    error_code error;
    std::size_t length = 0;
    asio::async_read_until(connection_->socket, asio::dynamic_buffer(unread, longest_line), '\n',
                           [&](error_code result, std::size_t size) { error = result, length = size; });
    finish_by(connection_->io, connection_->socket, deadline, stop);
    if (error == asio::error::operation_aborted) return std::nullopt;
    if (error == asio::error::not_found) throw PeerFault("sent a line of over 4 MB");
    if (error) throw Disconnected();
    std::string line(trimmed(std::string_view(unread).substr(0, length)));
    unread.erase(0, length);
    return line;
}

void LineChannel::hang_up() const { shutdown(socket_, SHUT_RDWR); }

std::unique_ptr<LineChannel> connect_to(std::string_view address) {
    const std::size_t colon = address.rfind(':');
    std::string_view host = address.substr(0, colon);
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    const std::string_view port = address.substr(colon + 1);
    if (colon == std::string_view::npos || host.empty() || !to_number<std::uint16_t>(port))
        throw BadInput("cannot read the address " + quote(address) +
                       "; write HOST:PORT, as the host printed it");

    asio::io_context io;
    error_code error;
    const auto places = asio::ip::tcp::resolver(io).resolve(host, port, error);
    if (error) throw BadInput("cannot find the host " + quote(host) + ": " + error.message());
    asio::ip::tcp::socket socket(io);
    asio::async_connect(socket, places,
                        [&error](error_code result, const auto& /*place*/) { error = result; });
    finish_by(io, socket, Clock::now() + longest_handover);
    if (error) throw Disconnected();
    return std::make_unique<LineChannel>(socket.release());
}

}  // namespace gameframe::net
