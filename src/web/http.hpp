#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <gameframe/core/error.hpp>
#include <gameframe/web/settings.hpp>

namespace gameframe::web {

enum class Status : std::uint16_t {
    ok = 200,
    bad_request = 400,
    forbidden = 403,
    not_found = 404,
    conflict = 409,
    too_large = 413,
    headers_too_large = 431,
    failed = 500,
    busy = 503,
};

/// A request that is turned down for a reason other than bad input.
class Refusal : public Error {
public:
    Refusal(Status status, const std::string& message) : Error(message), status_(status) {}
    Status status() const { return status_; }

private:
    Status status_;
};

struct Request {
    std::string method;
    std::string path;
    std::string host;
    std::string origin;
    std::string content_type;
    std::string authorization;
    std::string body;
};

struct Response {
    Status status = Status::ok;
    std::string body{};
    std::string_view content_type = "application/json";
};

/// `{"error": message}`.
Response error_response(Status status, std::string_view message);

/// Sends the answer. Call it once, from any thread and at any time while the server exists.
using Reply = std::function<void(Response)>;

/// HTTP/1.1 with limits on connections, sizes and waits. An answer that is not ready holds no thread.
class HttpServer {
public:
    /// Runs on one of a few worker threads, and must not throw.
    using Handler = std::function<void(const Request&, const Reply&)>;

    /// Takes the address. @throws Error
    explicit HttpServer(const WebSettings& settings);
    ~HttpServer();
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;

    void start(Handler handler);
    /// Returns once no handler runs, or will again.
    void stop();

    std::string url() const;
    /// Whether a Host header names this server. Any other name is someone else's, pointed here to get at it.
    bool answers_to(std::string_view host) const;

private:
    class Listener;
    class Connection;
    std::unique_ptr<Listener> listener_;
};

}  // namespace gameframe::web
