#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

namespace gameframe {

/// Accepts TCP connections, on the thread that runs its io_context.
class Listener {
public:
    using Handler = std::function<void(boost::asio::ip::tcp::socket)>;

    /// Port 0 is any that is free. @throws BadInput if it cannot listen there.
    Listener(boost::asio::io_context& io, const std::string& host, std::uint16_t port);

    /// Hands over each connection. While descriptors run out, connections wait in the system's queue.
    void start(Handler handler);

    /// The host as it was given, in lower case, or this machine's name if it listens on every address.
    const std::string& name() const { return name_; }
    /// HOST:PORT, for a client.
    std::string address() const;
    const boost::asio::ip::tcp::endpoint& endpoint() const { return endpoint_; }
    bool is_loopback() const { return endpoint_.address().is_loopback(); }

private:
    void accept();

    std::string name_;
    boost::asio::ip::tcp::endpoint endpoint_;
    boost::asio::ip::tcp::acceptor acceptor_;
    boost::asio::steady_timer retry_;
    Handler handler_;
};

}  // namespace gameframe
