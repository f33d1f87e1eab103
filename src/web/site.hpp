#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "web/game_requests.hpp"
#include "web/http.hpp"
#include "web/lobby.hpp"

namespace gameframe::web {

/// Serves the page, keeps the live games, and passes each question on. Each question is a POST of a JSON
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
    std::size_t live_games() const;

    /// Serves a room that has a referee of its own, until it is removed.
    void add(const std::shared_ptr<Room>& room);
    void remove(const Room& room);

private:
    Answer answer(const Request& request, const Reply& reply);
    json::object answer_lobby_request(std::string_view name, const JsonField& body);

    LiveGame find(std::string_view token) const;
    void require_space() const;
    json::object host(const std::shared_ptr<HostedGame>& hosted);
    void sweep();

    WebLimits limits_;
    HttpServer http_;  // outlives the replies that rooms and analyses hold
    std::optional<Lobby> lobby_;
    mutable std::mutex mutex_;
    std::map<std::string, LiveGame, std::less<>> games_;
    AnalysisPool analyses_{limits_};
    std::jthread sweeper_;
};

}  // namespace gameframe::web
