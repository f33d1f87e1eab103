#include "net/doorman.hpp"

#include <deque>
#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/steady_timer.hpp>

#include <gameframe/core/text.hpp>

namespace gameframe::net {

using boost::asio::ip::tcp;

class Doorman::Door {
public:
    Door(const std::string& host, std::uint16_t port, Admit admit)
        : acceptor_(io_, *tcp::resolver(io_).resolve(host, std::to_string(port)).begin()),
          place_(acceptor_.local_endpoint()),
          admit_(std::move(admit)) {
        accept();
        thread_ = std::thread([this] { io_.run(); });
    }

    Door(const Door&) = delete;
    Door& operator=(const Door&) = delete;
    ~Door() {
        io_.stop();
        thread_.join();
    }

    const tcp::endpoint& place() const { return place_; }

private:
    struct Caller {
        explicit Caller(tcp::socket accepted) : socket(std::move(accepted)) {}

        tcp::socket socket;
        boost::asio::steady_timer patience{socket.get_executor(), std::chrono::seconds(5)};
        std::string line;
    };

    static void dismiss(const std::weak_ptr<Caller>& waiting) {
        boost::system::error_code already_closed;
        if (const auto caller = waiting.lock()) caller->socket.close(already_closed);
    }

    void accept() {
        acceptor_.async_accept([this](boost::system::error_code error, tcp::socket socket) {
            if (!error) hear(std::make_shared<Caller>(std::move(socket)));
            accept();
        });
    }

    void hear(const std::shared_ptr<Caller>& caller) {
        callers_.emplace_back(caller);
        if (callers_.size() > 16) {
            dismiss(callers_.front());
            callers_.pop_front();
        }
        caller->patience.async_wait(
            [waiting = callers_.back()](boost::system::error_code) { dismiss(waiting); });
        boost::asio::async_read_until(caller->socket, boost::asio::dynamic_buffer(caller->line, 256), '\n',
                                      [this, caller](boost::system::error_code error, std::size_t length) {
                                          if (!error && caller->socket.is_open())
                                              admit_(caller->line.substr(0, length),
                                                     std::make_unique<LineChannel>(caller->socket.release()));
                                      });
    }

    boost::asio::io_context io_;
    tcp::acceptor acceptor_;
    tcp::endpoint place_;
    Admit admit_;
    std::deque<std::weak_ptr<Caller>> callers_;
    std::thread thread_;
};

Doorman::Doorman(const std::string& host, std::uint16_t port, Admit admit) {
    try {
        door_ = std::make_unique<Door>(host, port, std::move(admit));
    } catch (const boost::system::system_error& error) {
        throw BadInput("cannot listen on " + quote(host) + ", port " + std::to_string(port) + ": " +
                       error.code().message() + "; choose another address or port");
    }
    const boost::asio::ip::address place = door_->place().address();
    const std::string name = place.is_v6() ? '[' + place.to_string() + ']' : place.to_string();
    address_ = (place.is_unspecified() ? boost::asio::ip::host_name() : name) + ':' +
               std::to_string(door_->place().port());
}

Doorman::~Doorman() = default;

}  // namespace gameframe::net
