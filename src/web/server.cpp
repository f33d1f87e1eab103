#include <gameframe/web/server.hpp>

#include "web/site.hpp"

namespace gameframe {

WebServer::WebServer(const Catalog& catalog, const WebSettings& settings)
    : site_(std::make_unique<web::Site>(settings, &catalog)) {}
WebServer::~WebServer() = default;

std::string WebServer::url() const { return site_->url(); }
std::size_t WebServer::live_games() const { return site_->games().size(); }

}  // namespace gameframe
