#include "web/site.hpp"

#include <gameframe/match/alarm.hpp>
#include <gameframe/web/server.hpp>

#include "embedded.hpp"
#include "web/advice.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gameframe::web {
namespace {

constexpr std::int64_t any_count = std::numeric_limits<int>::max();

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

/// Sends what `answer` returns, if anything, or else what it throws.
void respond(const Reply& reply, const std::function<std::optional<json::object>()>& answer) {
    try {
        if (const auto object = answer()) reply({Status::ok, json::serialize(*object)});
    } catch (const Refusal& refusal) {
        reply(error_response(refusal.status(), refusal.what()));
    } catch (const BadInput& error) {
        reply(error_response(Status::bad_request, error.what()));
    } catch (const std::exception& error) {
        reply(error_response(Status::failed, error.what()));
    }
}

void require(bool allowed, const std::string& what) {
    if (!allowed) throw Refusal(Status::forbidden, "you may not " + what + " in this game");
}

std::string person_name(const JsonField& field) {
    constexpr std::size_t longest = 120;
    const std::string name = printable(trimmed(field.text()));
    if (name.size() > longest) throw BadInput("a name may have at most 120 bytes; choose a shorter one");
    return name;
}

}  // namespace

Response error_response(Status status, std::string_view message) {
    return {status, json::serialize(json::object{{"error", message}})};
}

/// A question about one game.
struct Site::Call {
    Entry game;
    std::string token;
    JsonField body;
    const Reply& reply;

    int ply() const { return static_cast<int>(body["ply"].integer(0, any_count)); }
    Visitor visitor() const { return game.room->visitor(token); }
    void submit(const Action& action) const {
        game.room->submit(token, ply(), [&action](const IBoard&) { return action; });
    }

    void watch(std::size_t most_pages) const {
        const auto known =
            static_cast<std::uint64_t>(body["known"] ? body["known"].integer(0, any_count) : 0);
        // A room is alive while it wakes its waiters, and must not be kept alive by them.
        auto wake = [room = game.room.get(), token = token, reply = reply, known] {
            respond(reply, [&] { return state_json(room->sight(token, known), room->details().game); });
        };
        game.room->when_changed(token, known, most_pages, wake);
    }

    json::object view() const {
        const auto board = game.room->position(token, ply());
        if (!body["draft"]) return view_json(*board, false);
        require(!board->over() && visitor().has(board->turn()), "move now");
        return view_json(*board, true, body["draft"].text());
    }

    json::object links() const {
        const Room::Links links = game.room->links(token);
        return {{"watch", links.watch},
                {"invitations", json::array(links.invitations.begin(), links.invitations.end())}};
    }

    void undo() const {
        require(visitor().may.undo, "take a move back now");
        game.table ? game.table->undo() : submit(Action::undo());
    }

    void seat() const {
        const Sight sight = game.room->sight(token, any_count);
        require(sight.visitor.may.reseat, "change the players");
        const Occupant occupant = occupant_from(body["player"].text());
        require(sight.visitor.may.invite || occupant.kind != Occupant::Kind::invited,
                "invite anyone after the deal");
        game.table->seat(Seat(static_cast<int>(body["seat"].integer(1, std::ssize(sight.occupants))) - 1),
                         occupant);
    }

    void pace() const {
        require(visitor().may.pace, "set the pace");
        const Pacing pacing = pacing_from(body, game.room->pacing());
        game.table ? game.table->set_pacing(pacing) : game.room->set_pacing({pacing.gap});
    }

    void step() const {
        require(visitor().may.pace && game.table, "set the pace");
        game.table->step();
    }

    json::object save() const {
        require(game.table != nullptr, "save from the page");
        return {{"file", game.table->record(token).text() + '\n'}};
    }
};

Site::Site(const WebSettings& settings, const Catalog* catalog) : limits_(settings.limits), http_(settings) {
    if (catalog != nullptr) lobby_.emplace(*catalog, settings);
    sweeper_ = std::jthread([this](const std::stop_token& stop) {
        const Duration interval = std::min<Duration>(std::chrono::seconds(1), limits_.idle / 4);
        std::mutex mutex;
        std::unique_lock lock(mutex);
        while (!std::condition_variable_any().wait_for(lock, stop, interval,
                                                       [&stop] { return stop.stop_requested(); }))
            sweep();
    });
    http_.start([this](const Request& request, const Reply& reply) { handle(request, reply); });
}

Site::~Site() {
    http_.stop();
    closing_.request_stop();
    sweeper_.request_stop();
    sweeper_.join();
    for (const auto& [id, game] : games_) game.table ? game.table->close() : game.room->close();
}

void Site::handle(const Request& request, const Reply& reply) {
    respond(reply, [&]() -> std::optional<json::object> {
        check(request);
        if (request.method == "GET") {
            reply(page_file(request.path));
            return std::nullopt;
        }
        json::error_code error;
        const json::value parsed = json::parse(request.body, error);
        if (error) throw BadInput("the request is not JSON: " + error.message());
        const JsonField body(&parsed, "the request");
        const std::string_view name = std::string_view(request.path).substr(std::string_view("/api/").size());
        if (auto answer = ask_lobby(name, body)) return answer;

        constexpr std::string_view bearer = "Bearer ";
        if (!request.authorization.starts_with(bearer))
            throw Refusal(Status::forbidden, "that needs a game's token; open the game by its link");
        const std::string token = request.authorization.substr(bearer.size());
        return ask_room(name, {find(token), token, body, reply});
    });
}

void Site::check(const Request& request) const {
    if (!http_.answers_to(request.host))
        throw Refusal(Status::forbidden,
                      "this server is not " + quote(request.host) + "; open the address that it printed");
    const std::string origin = lower_case(request.origin);
    const std::string host = lower_case(request.host);
    if (!origin.empty() && origin != "http://" + host && origin != "https://" + host)
        throw Refusal(Status::forbidden, "pages of other sites may not use this server");
    if (request.method == "GET") return;
    if (request.method != "POST" || !request.path.starts_with("/api/"))
        throw Refusal(Status::not_found, "GET the page, or POST to /api/NAME");
    // Another site's form cannot send this type, and its script must first ask, and is refused.
    if (!lower_case(request.content_type).starts_with("application/json"))
        throw BadInput("send the request as application/json");
}

std::optional<json::object> Site::ask_lobby(std::string_view name, const JsonField& body) {
    if (name != "games" && name != "choices" && name != "start" && name != "open") return std::nullopt;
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
    json::object answer = host(lobby_->open(body["file"].text(), notes));
    answer["notes"] = std::move(notes);
    return answer;
}

std::optional<json::object> Site::ask_room(std::string_view name, const Call& call) {
    Room& room = *call.game.room;
    if (name == "view") return call.view();
    if (name == "links") return call.links();
    if (name == "save") return call.save();
    if (name == "join") return json::object{{"token", room.join(call.token)}};
    if (name == "state" || name == "hint" || name == "analyze") {
        name == "state" ? call.watch(limits_.pages_per_game) : consult(call, name == "hint");
        return std::nullopt;
    }

    if (name == "move")
        room.submit(call.token, call.ply(),
                    [&](const IBoard& seen) { return seen.parse_move(call.body["move"].text()); });
    else if (name == "resign")
        call.submit(Action::resign());
    else if (name == "name")
        room.rename(call.token, person_name(call.body["name"]));
    else if (name == "undo")
        call.undo();
    else if (name == "seat")
        call.seat();
    else if (name == "pace")
        call.pace();
    else if (name == "step")
        call.step();
    else
        throw Refusal(Status::not_found, "there is no request " + quote(name));
    return json::object();
}

void Site::consult(const Call& call, bool hint_only) {
    const Visitor visitor = call.visitor();
    require(visitor.may.advice, "ask the computer before the end");
    const auto wants = [&call](const char* key) { return call.body[key] && call.body[key].flag(); };
    const Thoroughness wanted{.each_move = wants("moves"), .patient = wants("patient")};
    const std::shared_ptr<const IBoard> board = call.game.room->position(call.token, call.ply());

    const std::lock_guard lock(mutex_);
    if (consulting_ >= limits_.analyses)
        throw Refusal(Status::busy, "the computer is busy with other analyses; try again soon");
    analyses_.remove_if(
        [](const auto& done) { return done.wait_for(Duration(0)) == std::future_status::ready; });
    analyses_.push_back(
        std::async(std::launch::async, [=, this, room = call.game.room, reply = call.reply]() mutable {
            const auto held = std::move(room);  // a finished analysis must not keep its game from being freed
            const auto leave_then_reply = [&](Response response) {
                --consulting_;
                reply(std::move(response));
            };
            respond(leave_then_reply, [&] {
                const Alarm deadline(limits_.search_time, closing_.get_token());
                const Consultation asked{held->details().advisor, *board, visitor.viewer,
                                         limits_.search_memory, deadline.token()};
                return hint_only ? hint(asked) : analyze(asked, wanted);
            });
        }));
    ++consulting_;
}

Site::Entry Site::find(std::string_view token) const {
    const std::lock_guard lock(mutex_);
    const auto found = games_.find(token.substr(0, Room::id_length));
    if (found == games_.end())
        throw Refusal(Status::not_found, "this game is no longer on the server; start a new one");
    return found->second;
}

void Site::require_space() const {
    if (games_.size() >= limits_.games)
        throw Refusal(Status::busy, "the server has all the " + std::to_string(limits_.games) +
                                        " games that it allows; try again later");
}

json::object Site::host(const std::shared_ptr<Table>& table) {
    const std::lock_guard lock(mutex_);
    require_space();
    games_[table->room().id()] = {{table, &table->room()}, table};
    return {{"token", table->room().host_token()}};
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
    std::vector<Entry> games;
    {
        const std::lock_guard lock(mutex_);
        for (const auto& [id, game] : games_) games.push_back(game);
    }
    bool dropped = false;
    for (const Entry& game : games) {
        if (game.room->sweep() > limits_.idle && game.table) game.table->close();
        if (!game.table || !game.table->finished()) continue;
        remove(*game.room);
        dropped = true;
    }
    games.clear();
#ifdef __GLIBC__
    if (dropped) malloc_trim(0);  // glibc would keep the pages for itself
#endif
}

}  // namespace gameframe::web

namespace gameframe {

WebServer::WebServer(const Catalog& catalog, const WebSettings& settings)
    : site_(std::make_unique<web::Site>(settings, &catalog)) {}
WebServer::~WebServer() = default;

std::string WebServer::url() const { return site_->url(); }
std::size_t WebServer::live_games() const { return site_->live_games(); }

}  // namespace gameframe
