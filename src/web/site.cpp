#include "web/site.hpp"

#include <boost/json/parse.hpp>

#include <gameframe/support/alarm.hpp>

#include "support/embedded.hpp"
#include "web/stored_room.hpp"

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

/// Links name their port, so a server that may choose takes one that it had before.
HttpServer listen(WebSettings settings, GameStore& store) {
    if (settings.port != 0) return HttpServer(settings);
    for (const std::uint16_t port : store.ports()) {
        try {
            settings.port = port;
            return HttpServer(settings);
        } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): another server has it
        }
    }
    settings.port = 0;
    return HttpServer(settings);
}

}  // namespace

Site::Site(const WebSettings& settings, const Catalog* catalog)
    : limits_(settings.limits),
      store_(catalog != nullptr ? settings.store : "", limits_),
      http_(listen(settings, store_)),
      lobby_(catalog != nullptr ? std::make_unique<Lobby>(*catalog, settings) : nullptr),
      games_(limits_, store_, lobby_.get()) {
    if (settings.port == 0) store_.add_port(http_.port());
    sweeper_ = std::jthread([this](const std::stop_token& stop) {
        const Duration interval = std::min<Duration>(std::chrono::seconds(1), limits_.idle / 4);
        while (sleep_unless_stopped(interval, stop)) {
            try {
                games_.sweep();
                store_.tidy();
            } catch (const Error&) {  // NOLINT(bugprone-empty-catch): pages hear of a store that fails
            }
        }
    });
    http_.start([this](const Request& request, const Reply& reply) {
        respond(reply, [&] { return answer(request, reply); });
    });
}

Site::~Site() { http_.stop(); }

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
    if (name == "games" || name == "summaries" || name == "choices" || name == "start" || name == "open")
        return answer_lobby_request(name, body);
    const std::string token = token_of(request);
    return answer_game_request(name,
                               {games_.find(token), token, body, reply, limits_, analyses_, games_, http_});
}

json::object Site::answer_lobby_request(std::string_view name, const JsonField& body) {
    if (!lobby_)
        throw Refusal(
            Status::forbidden,
            "this server shows one game only; open the link that it printed, or run 'gameframe serve'");
    if (name == "games") return lobby_->games();
    if (name == "choices") return lobby_->choices(body);
    if (name == "summaries") return summaries(body);
    if (name == "start") return {{"token", games_.host(lobby_->start(body))}};
    json::array notes;
    const std::string token = games_.host(lobby_->open(body, notes));
    return {{"token", token}, {"notes", std::move(notes)}};
}

/// Null stands for a game that is gone, or that the token does not open.
json::object Site::summaries(const JsonField& body) {
    const std::vector<std::string> tokens = body["tokens"].texts();
    body["tokens"].require(tokens.size() <= 200, "at most 200 tokens");
    json::array games;
    for (const std::string& token : tokens) {
        json::value& summary = games.emplace_back(nullptr);
        const auto stored = store_.read(Roster::id_in(token));
        try {
            if (stored) summary = StoredRoom::parse(stored->room).summary_for(token);
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
        }
    }
    return {{"games", std::move(games)}};
}

}  // namespace gameframe::web
