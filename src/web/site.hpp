#pragma once

#include <memory>
#include <string>
#include <thread>

#include "web/game_requests.hpp"
#include "web/http.hpp"
#include "web/lobby.hpp"

namespace gameframe::web {

/// Serves the page, and passes each question on. Each question is a POST of a JSON
/// object to /api/NAME; one about a game carries a token of that game as its bearer.
class Site {
public:
    /// Starts serving. Without a catalog, pages cannot start games, and there are only the rooms that are
    /// added.
    Site(const WebSettings& settings, const Catalog* catalog);
    ~Site();
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;

    std::string url() const { return http_.url(); }
    LiveGames& games() { return games_; }

private:
    Answer answer(const Request& request, const Reply& reply);
    json::object answer_lobby_request(std::string_view name, const JsonField& body);
    json::object summaries(const JsonField& body);

    WebLimits limits_;
    GameStore store_;
    HttpServer http_;  // outlives the replies that rooms and analyses hold
    std::unique_ptr<Lobby> lobby_;
    LiveGames games_;
    AnalysisPool analyses_{limits_};
    std::jthread sweeper_;
};

}  // namespace gameframe::web
