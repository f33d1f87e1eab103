#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include <gameframe/plugin/catalog.hpp>
#include <gameframe/web/settings.hpp>

namespace gameframe {

namespace web {
class Site;
}

/// Serves the page on which people start and play any game of a catalog, on threads of its own.
class WebServer {
public:
    /// Starts listening. `catalog` must outlive the server. @throws Error if the address or the store
    /// cannot be had.
    explicit WebServer(const Catalog& catalog, const WebSettings& settings = {});
    /// Games go on when another server opens the same store.
    ~WebServer();
    WebServer(const WebServer&) = delete;
    WebServer& operator=(const WebServer&) = delete;

    /// Where the page is, as in "http://127.0.0.1:8080/".
    std::string url() const;
    /// How many games are in memory.
    std::size_t live_games() const;

private:
    std::unique_ptr<web::Site> site_;
};

}  // namespace gameframe
