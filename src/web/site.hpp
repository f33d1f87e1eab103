#pragma once

#include <atomic>
#include <future>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "web/http.hpp"
#include "web/lobby.hpp"

namespace gameframe::web {

/// The page and all that it may ask. Each question is a POST of a JSON object to /api/NAME; one about a game
/// carries a token of that game as its bearer.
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
    struct Entry {
        std::shared_ptr<Room> room;
        std::shared_ptr<Table> table;  // null if the referee is not ours
    };
    struct Call;

    void handle(const Request& request, const Reply& reply);
    void check(const Request& request) const;
    std::optional<json::object> ask_lobby(std::string_view name, const JsonField& body);
    /// Empty if the reply is to come later.
    std::optional<json::object> ask_room(std::string_view name, const Call& call);
    void consult(const Call& call, bool hint_only);

    Entry find(std::string_view token) const;
    void require_space() const;
    json::object host(const std::shared_ptr<Table>& table);
    void sweep();

    WebLimits limits_;
    HttpServer http_;  // outlives the replies that rooms and analyses hold
    std::optional<Lobby> lobby_;
    mutable std::mutex mutex_;
    std::map<std::string, Entry, std::less<>> games_;
    std::stop_source closing_;
    std::atomic<std::size_t> consulting_ = 0;
    std::list<std::future<void>> analyses_;
    std::jthread sweeper_;
};

}  // namespace gameframe::web
