#pragma once

#include <functional>
#include <memory>
#include <string>

#include <gameframe/web/settings.hpp>

#include "web/reply.hpp"

namespace gameframe::web {

struct Request {
    std::string method;
    std::string path;
    std::string content_type;
    std::string authorization;
    std::string body;
};

/// HTTP/1.1 with limits on connections, sizes and waits. An answer that is not ready holds no thread.
/// A request reaches the handler only if its Host names this server, and any Origin is the same
/// or the public one.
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
    std::uint16_t port() const;
    /// `WebSettings::url`, if there is one.
    std::string public_url() const;
    /// An address for other machines on the same network, if they can connect.
    std::string nearby_url() const;

private:
    struct Loop;
    class Connection;
    std::unique_ptr<Loop> loop_;
};

}  // namespace gameframe::web
