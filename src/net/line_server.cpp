#include "net/line_server.hpp"

#include <deque>
#include <thread>

#include <boost/asio/read_until.hpp>

#include "support/listener.hpp"

namespace gameframe::net {

using boost::asio::ip::tcp;

class LineServer::Loop {
public:
    Loop(const std::string& host, std::uint16_t port, Admit admit)
        : listener_(io_, host, port), admit_(std::move(admit)) {
        listener_.start([this](tcp::socket socket) { hear(std::make_shared<Caller>(std::move(socket))); });
        thread_ = std::thread([this] { io_.run(); });
    }

    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;
    ~Loop() {
        io_.stop();
        thread_.join();
    }

    std::string address() const { return listener_.address(); }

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
    Listener listener_;
    Admit admit_;
    std::deque<std::weak_ptr<Caller>> callers_;
    std::thread thread_;
};

LineServer::LineServer(const std::string& host, std::uint16_t port, Admit admit)
    : loop_(std::make_unique<Loop>(host, port, std::move(admit))) {}

LineServer::~LineServer() = default;

std::string LineServer::address() const { return loop_->address(); }

}  // namespace gameframe::net
