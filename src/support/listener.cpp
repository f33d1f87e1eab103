#include "support/listener.hpp"

#include <boost/asio/ip/host_name.hpp>

#include <gameframe/core/text.hpp>

namespace gameframe {

using boost::asio::ip::tcp;

Listener::Listener(boost::asio::io_context& io, const std::string& host, std::uint16_t port) try
    : name_(lower_case(trimmed(host))), acceptor_(io), retry_(io) {
    if (name_.empty()) throw BadInput("the host is empty; give an address, such as 0.0.0.0");
    acceptor_ = tcp::acceptor(io, tcp::resolver(io).resolve(name_, std::to_string(port)).begin()->endpoint());
    endpoint_ = acceptor_.local_endpoint();
    if (endpoint_.address().is_unspecified()) name_ = lower_case(boost::asio::ip::host_name());
} catch (const boost::system::system_error& error) {
    const bool out_of_files = error.code() == boost::asio::error::no_descriptors;
    throw BadInput("cannot listen on " + quote(host) + ", port " + std::to_string(port) + ": " +
                   error.code().message() +
                   (out_of_files ? "; allow more with ulimit -n" : "; choose another port or host"));
}

void Listener::start(Handler handler) {
    handler_ = std::move(handler);
    accept();
}

std::string Listener::address() const {
    return (!name_.contains(':') ? name_ : '[' + name_ + ']') + ':' + std::to_string(endpoint_.port());
}

void Listener::accept() {
    acceptor_.async_accept([this](boost::system::error_code error, tcp::socket socket) {
        if (!error) {
            handler_(std::move(socket));
            return accept();
        }
        retry_.expires_after(std::chrono::milliseconds(50));  // out of descriptors, most likely
        retry_.async_wait([this](boost::system::error_code) { accept(); });
    });
}

}  // namespace gameframe
