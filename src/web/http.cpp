// The only file that includes Beast, which is slow to compile.

#include "web/http.hpp"

#include <array>
#include <optional>
#include <thread>

#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include <gameframe/core/text.hpp>

#include "support/listener.hpp"
#include "web/addresses.hpp"

namespace gameframe::web {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;

/// What the connections share. All sockets are used on its one thread.
struct HttpServer::Loop {
    explicit Loop(const WebSettings& settings)
        : limits(settings.limits), url(settings.url), listener(io, settings.host, settings.port) {}

    /// Whether a Host header names this server. Any other name is someone else's, pointed here to get at it.
    bool answers_to(std::string_view host) const {
        // The port is not compared, since a tunnel may change it.
        const std::string asked(host_in(host));
        if (asked.empty()) return false;
        if (asked == "localhost" || asked == listener.name() || asked == url.host) return true;
        if (!listener.is_loopback() && asked == local_name) return true;
        ErrorCode error;
        const asio::ip::address literal = asio::ip::make_address(asked, error);
        return !error && (literal.is_loopback() || !listener.is_loopback());
    }

    WebLimits limits;
    PublicUrl url;
    // What mDNS calls this machine.
    std::string local_name = lower_case(split(asio::ip::host_name(), '.').front()) + ".local";
    Handler handler;
    std::size_t connections = 0;
    asio::io_context io{1};
    Listener listener;
    asio::thread_pool workers{4};
    std::thread thread;
};

class HttpServer::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Loop& loop, Tcp::socket socket) : loop_(&loop), socket_(std::move(socket)), timer_(loop.io) {}

    void start() {
        ErrorCode ignored;
        std::ignore = socket_.set_option(Tcp::no_delay(true), ignored);
        if (++loop_->connections <= loop_->limits.connections) return read();
        refuse(Status::busy, "the server has all the connections that it allows; try again soon");
    }

private:
    // Other programs' cookies for localhost come too.
    static constexpr std::uint32_t largest_header = 32 << 10;

    void read() {
        head_only_ = false;
        parser_.emplace();
        parser_->header_limit(largest_header);
        parser_->body_limit(loop_->limits.request.count());
        close_after(loop_->limits.patience);
        http::async_read(socket_, buffer_, *parser_,
                         [self = shared_from_this()](ErrorCode error, std::size_t) { self->on_read(error); });
    }

    void on_read(ErrorCode error) {
        if (!error) return dispatch(parser_->release());
        if (error == http::error::body_limit || error == http::error::buffer_overflow)
            return refuse(Status::too_large, "a request may hold at most " +
                                                 std::to_string(loop_->limits.request.count() >> 10) + " KB");
        if (error == http::error::header_limit)
            return refuse(Status::headers_too_large, "a request's headers may hold at most 32 KB");
        if (error == http::error::end_of_stream || !socket_.is_open()) return close();
        refuse(Status::bad_request, "cannot read the request: " + error.message());
    }

    void dispatch(http::request<http::string_body> message) {
        timer_.expires_at(asio::steady_timer::time_point::max());
        keep_alive_ = message.keep_alive();
        head_only_ = message.method() == http::verb::head;
        const std::string host = lower_case(message[http::field::host]);
        const std::string origin = lower_case(message[http::field::origin]);
        if (!loop_->answers_to(host))
            return write(error_response(Status::forbidden,
                                        "this server is not " + quote(host) +
                                            "; open the address that it printed, or start it with --url"));
        if (!origin.empty() && origin != "http://" + host && origin != "https://" + host &&
            origin != loop_->url.origin)
            return write(error_response(
                Status::forbidden,
                "pages of other sites may not use this server; behind a proxy, start it with --url"));

        const std::string_view target = message.target();
        Request request{head_only_ ? "GET" : std::string(message.method_string()),
                        std::string(target.substr(0, target.find('?'))),
                        std::string(message[http::field::content_type]),
                        std::string(message[http::field::authorization]), std::move(message.body())};
        asio::post(loop_->workers,
                   [self = shared_from_this(), request = std::move(request), number = answered_] {
                       self->loop_->handler(request, [self](Response response) {
                           asio::post(self->loop_->io, [self, response = std::move(response)]() mutable {
                               self->write(std::move(response));
                           });
                       });
                       asio::post(self->loop_->io, [self, number] {
                           if (self->answered_ == number) self->notice_hang_up();
                       });
                   });
    }

    /// A page that leaves while its answer is pending should not keep its connection.
    void notice_hang_up() {
        socket_.async_receive(asio::buffer(scrap_), Tcp::socket::message_peek,
                              [self = shared_from_this()](ErrorCode error, std::size_t) {
                                  if (error && error != asio::error::operation_aborted) self->close();
                              });
    }

    void refuse(Status status, const std::string& message) {
        keep_alive_ = false;
        write(error_response(status, message));
    }

    void write(Response response) {
        ++answered_;
        if (!socket_.is_open()) return;
        ErrorCode ignored;
        std::ignore = socket_.cancel(ignored);
        message_ = {};
        message_.result(static_cast<unsigned>(response.status));
        message_.set(http::field::content_type, response.content_type);
        message_.set(http::field::cache_control, "no-store");
        message_.set("Content-Security-Policy",
                     "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
        message_.set("X-Content-Type-Options", "nosniff");
        message_.keep_alive(keep_alive_);
        message_.content_length(response.body.size());
        if (!head_only_) message_.body() = std::move(response.body);
        close_after(loop_->limits.patience);
        http::async_write(socket_, message_, [self = shared_from_this()](ErrorCode error, std::size_t) {
            self->on_written(error);
        });
    }

    void on_written(ErrorCode error) {
        message_ = {};
        if (error) return close();
        if (keep_alive_) return read();
        std::ignore = socket_.shutdown(Tcp::socket::shutdown_send, error);
        close_after(std::chrono::milliseconds(500));
        drain();
    }

    /// Closing with input unread would reset the connection, and the client would lose the answer.
    void drain() {
        socket_.async_read_some(asio::buffer(scrap_),
                                [self = shared_from_this()](ErrorCode error, std::size_t) {
                                    error ? self->close() : self->drain();
                                });
    }

    void close_after(Duration wait) {
        timer_.expires_after(wait);
        timer_.async_wait([self = shared_from_this()](ErrorCode error) {
            // A wait that had just ended cannot be cancelled, so the time is checked too.
            if (!error && self->timer_.expiry() <= std::chrono::steady_clock::now()) self->close();
        });
    }

    void close() {
        if (!socket_.is_open()) return;
        ErrorCode ignored;
        std::ignore = socket_.close(ignored);
        timer_.cancel();
        --loop_->connections;
    }

    Loop* loop_;
    Tcp::socket socket_;
    asio::steady_timer timer_;
    // Neither of the parser's limits covers a chunk's own header or a trailer, which pile up here.
    boost::beast::flat_buffer buffer_{std::size_t{2} * largest_header};
    std::optional<http::request_parser<http::string_body>> parser_;
    http::response<http::string_body> message_;
    std::array<char, 1024> scrap_{};
    std::uint64_t answered_ = 0;
    bool keep_alive_ = false;
    bool head_only_ = false;
};

HttpServer::HttpServer(const WebSettings& settings) : loop_(std::make_unique<Loop>(settings)) {}

HttpServer::~HttpServer() { stop(); }

void HttpServer::start(Handler handler) {
    loop_->handler = std::move(handler);
    loop_->listener.start(
        [this](Tcp::socket socket) { std::make_shared<Connection>(*loop_, std::move(socket))->start(); });
    loop_->thread = std::thread([this] { loop_->io.run(); });
}

void HttpServer::stop() {
    loop_->workers.stop();
    loop_->workers.join();
    if (!loop_->thread.joinable()) return;
    asio::post(loop_->io, [this] { loop_->io.stop(); });  // after the answers that are on their way
    loop_->thread.join();
}

std::string HttpServer::url() const { return "http://" + loop_->listener.address() + '/'; }
std::uint16_t HttpServer::port() const { return loop_->listener.endpoint().port(); }
std::string HttpServer::public_url() const { return loop_->url.text; }

std::string HttpServer::nearby_url() const {
    if (loop_->listener.is_loopback()) return "";
    // Other machines may not know this one's name, and its address may have changed since the start.
    const std::string address =
        loop_->listener.endpoint().address().is_unspecified() ? address_on_network() : "";
    return address.empty() ? url() : "http://" + address + ':' + std::to_string(port()) + '/';
}

}  // namespace gameframe::web
