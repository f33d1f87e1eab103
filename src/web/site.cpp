#include "web/site.hpp"

#include <boost/json/parse.hpp>

#include <gameframe/support/alarm.hpp>

#include "support/embedded.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gameframe::web {
namespace {

Response page_file(std::string_view path) {
    static const std::vector<EmbeddedFile> files = page_files();
    const std::string_view name =
        path == "/" ? "index.html" : path.substr(std::min<std::size_t>(1, path.size()));
    const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
    if (file == files.end()) throw Refusal(Status::not_found, "there is no such page; start at /");
    static const std::map<std::string_view, std::string_view> types{{".html", "text/html; charset=utf-8"},
                                                                    {".css", "text/css; charset=utf-8"},
                                                                    {".js", "text/javascript; charset=utf-8"},
                                                                    {".svg", "image/svg+xml"}};
    return {Status::ok, std::string(file->contents), types.at(name.substr(name.rfind('.')))};
}

json::value body_of(const Request& request) {
    // Another site's form cannot send this type, and its script must first ask, and is refused.
    if (!lower_case(request.content_type).starts_with("application/json"))
        throw BadInput("send the request as application/json");
    boost::system::error_code error;
    json::value body = json::parse(request.body, error);
    if (error) throw BadInput("the request is not JSON: " + error.message());
    return body;
}

std::string token_of(const Request& request) {
    constexpr std::string_view bearer = "Bearer ";
    if (!request.authorization.starts_with(bearer))
        throw Refusal(Status::forbidden, "that needs a game's token; open the game by its link");
    return request.authorization.substr(bearer.size());
}

}  // namespace

Site::Site(const WebSettings& settings, const Catalog* catalog) : limits_(settings.limits), http_(settings) {
    if (catalog != nullptr) lobby_.emplace(*catalog, settings);
    sweeper_ = std::jthread([this](const std::stop_token& stop) {
        const Duration interval = std::min<Duration>(std::chrono::seconds(1), limits_.idle / 4);
        while (sleep_unless_stopped(interval, stop)) sweep();
    });
    http_.start([this](const Request& request, const Reply& reply) {
        respond(reply, [&] { return answer(request, reply); });
    });
}

Site::~Site() {
    http_.stop();
    sweeper_.request_stop();
    sweeper_.join();
    for (const auto& [id, game] : games_) game.hosted ? game.hosted->close() : game.room->close();
}

Answer Site::answer(const Request& request, const Reply& reply) {
    if (request.method == "GET") {
        reply(page_file(request.path));
        return std::nullopt;
    }
    constexpr std::string_view api = "/api/";
    if (request.method != "POST" || !request.path.starts_with(api))
        throw Refusal(Status::not_found, "GET the page, or POST to /api/NAME");
    const std::string name = request.path.substr(api.size());
    const json::value parsed = body_of(request);
    const JsonField body(&parsed, "the request");
    if (name == "games" || name == "choices" || name == "start" || name == "open")
        return answer_lobby_request(name, body);
    const std::string token = token_of(request);
    return answer_game_request(name, {find(token), token, body, reply, limits_, analyses_});
}

json::object Site::answer_lobby_request(std::string_view name, const JsonField& body) {
    if (!lobby_)
        throw Refusal(
            Status::forbidden,
            "this server shows one game only; open the link that it printed, or run 'gameframe serve'");
    if (name == "games") return lobby_->games();
    if (name == "choices") return lobby_->choices(body);
    {
        const std::lock_guard lock(mutex_);
        require_space();
    }
    if (name == "start") return host(lobby_->start(body));
    json::array notes;
    json::object opened = host(lobby_->open(body["file"].text(), notes));
    opened["notes"] = std::move(notes);
    return opened;
}

LiveGame Site::find(std::string_view token) const {
    const std::lock_guard lock(mutex_);
    const auto found = games_.find(token.substr(0, Roster::id_length));
    if (found == games_.end())
        throw Refusal(Status::not_found, "this game is no longer on the server; start a new one");
    return found->second;
}

void Site::require_space() const {
    if (games_.size() >= limits_.games)
        throw Refusal(Status::busy, "the server has all the " + std::to_string(limits_.games) +
                                        " games that it allows; try again later");
}

json::object Site::host(const std::shared_ptr<HostedGame>& hosted) {
    const std::lock_guard lock(mutex_);
    require_space();
    games_[hosted->room().id()] = {{hosted, &hosted->room()}, hosted};
    return {{"token", hosted->room().host_token()}};
}

void Site::add(const std::shared_ptr<Room>& room) {
    const std::lock_guard lock(mutex_);
    games_[room->id()] = {room, nullptr};
}

void Site::remove(const Room& room) {
    const std::lock_guard lock(mutex_);
    games_.erase(room.id());
}

std::size_t Site::live_games() const {
    const std::lock_guard lock(mutex_);
    return games_.size();
}

void Site::sweep() {
    std::vector<LiveGame> games;
    {
        const std::lock_guard lock(mutex_);
        for (const auto& [id, game] : games_) games.push_back(game);
    }
    bool dropped = false;
    for (const LiveGame& game : games) {
        if (game.room->sweep() > limits_.idle && game.hosted) game.hosted->close();
        if (!game.hosted || !game.hosted->finished()) continue;
        remove(*game.room);
        dropped = true;
    }
    games.clear();
#ifdef __GLIBC__
    if (dropped) malloc_trim(0);  // glibc would keep the pages for itself
#endif
}

}  // namespace gameframe::web
