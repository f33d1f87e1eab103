#include "web/game_requests.hpp"

#include <limits>
#include <map>

#include <gameframe/core/information_set.hpp>

#include "web/lobby.hpp"
#include "web/page_json.hpp"

namespace gameframe::web {
namespace {

int count_in(const JsonField& field) {
    return static_cast<int>(field.integer(0, std::numeric_limits<int>::max()));
}

void require(bool allowed, const std::string& what) {
    if (!allowed) throw Refusal(Status::forbidden, "you may not " + what + " in this game");
}

Poll poll_in(const GameRequest& request) {
    constexpr std::int64_t largest = std::int64_t{1} << 53;  // that JavaScript holds exactly
    const JsonField& body = request.body;
    Poll poll{request.token};
    if (body["page"]) poll.page = body["page"].integer(0, largest);
    if (body["known"]) poll.known = static_cast<std::uint64_t>(body["known"].integer(0, largest));
    if (body["wait"]) poll.wait = std::chrono::milliseconds(body["wait"].integer(0, 20'000));
    return poll;
}

Seat seat_in(const GameRequest& request) {
    return Seat(static_cast<int>(request.body["seat"].integer(1, request.game.hosted->seats())) - 1);
}

/// Waits until there is something that the page does not know.
Answer on_state(const GameRequest& request) {
    const Poll poll = poll_in(request);
    // A room is alive while it wakes its waiters, and must not be kept alive by them.
    const auto wake = [room = &request.room(), poll, reply = request.reply] {
        respond(reply, [&] { return state_json(room->snapshot(poll.token, poll.known), room->details()); });
    };
    request.room().when_changed(poll, request.limits.pages_per_game, wake);
    return std::nullopt;
}

Answer on_leave(const GameRequest& request) {
    request.room().leave(poll_in(request));
    return json::object();
}

Answer on_view(const GameRequest& request) {
    const auto board = request.room().position(request.token, count_in(request.body["ply"]));
    if (!request.body["draft"]) return view_json(*board, false);
    require(!board->over() && request.visitor().has(board->turn()), "move now");
    return view_json(*board, true, request.body["draft"].text());
}

Answer submit(const GameRequest& request, const std::function<Action(const IBoard& seen)>& choose) {
    request.room().submit(request.token, count_in(request.body["ply"]), choose, request.reply);
    return std::nullopt;
}

Answer on_move(const GameRequest& request) {
    return submit(request, [&](const IBoard& seen) { return seen.parse_move(request.body["move"].text()); });
}

Answer on_resign(const GameRequest& request) {
    return submit(request, [](const IBoard&) { return Action::resign(); });
}

Answer on_undo(const GameRequest& request) {
    require(request.visitor().may.undo, "take a move back now");
    if (!request.game.hosted) return submit(request, [](const IBoard&) { return Action::undo(); });
    request.game.hosted->undo(request.visitor().seats);
    return json::object();
}

/// How the visitor's seat came to `board`, from its own copies of the positions up to there.
InformationSource recollection(const GameRequest& request, const IBoard& board) {
    if (!board.traits().hidden) return {};
    return [room = request.game.room, token = std::string(request.token), plies = board.ply(),
            seat = board.turn()] {
        std::vector<std::shared_ptr<const IBoard>> seen;
        for (int ply = 0; ply <= plies; ++ply) seen.push_back(room->position(token, ply));
        return information_set(seen, seat);
    };
}

/// Answers from the visitor's own copy of a position, on another thread.
Answer ask_analyst(const GameRequest& request,
                   const std::function<json::object(Analyst&, const IBoard&, Seat viewer)>& question) {
    const Visitor visitor = request.visitor();
    require(visitor.may.advice, "ask the computer before the end");
    const std::shared_ptr<const IBoard> board =
        request.room().position(request.token, count_in(request.body["ply"]));
    const auto work = [question, board, room = request.game.room, viewer = visitor.viewer,
                       known = recollection(request, *board),
                       memory = request.limits.search_memory](const std::stop_token& stop) {
        Analyst analyst(room->details().advisor, stop, Seed(), memory);
        analyst.recall(known);
        return question(analyst, *board, viewer);
    };
    request.analyses.start(work, request.reply);
    return std::nullopt;
}

Answer on_hint(const GameRequest& request) {
    return ask_analyst(request, [](Analyst& analyst, const IBoard& board, Seat viewer) {
        if (!can_advise(board, viewer)) throw BadInput("there is no move for you to choose in this position");
        return advice_json(analyst.hint(board, {.time = std::chrono::milliseconds(700)}), board);
    });
}

Answer on_analyze(const GameRequest& request) {
    const auto wants = [&body = request.body](const char* key) { return body[key] && body[key].flag(); };
    const Thoroughness wanted{.each_move = wants("moves"), .patient = wants("patient")};
    return ask_analyst(request, [wanted](Analyst& analyst, const IBoard& board, Seat viewer) {
        return assessment_json(assess(analyst, board, viewer, wanted), board);
    });
}

Answer on_links(const GameRequest& request) {
    const Links links = request.room().links(request.token);
    return json::object{{"watch", links.watch},
                        {"url", request.server.public_url()},
                        {"nearby", request.server.nearby_url()},
                        {"invitations", json::array(links.invitations.begin(), links.invitations.end())}};
}

/// An invitation to any game of a series leads to the latest.
Answer on_join(const GameRequest& request) {
    const std::string key = request.body["key"] ? request.body["key"].text() : "";
    request.body["key"].require(key.size() <= 64, "at most 64 characters");
    std::string invitation = request.token;
    std::shared_ptr<Room> room = request.game.room;
    for (std::string next; !(next = room->next()).empty();)
        room = request.games.find(invitation.replace(0, Roster::id_length, next)).room;
    return json::object{{"token", room->join(invitation, key)}};
}

Answer on_reinvite(const GameRequest& request) {
    require(request.game.hosted != nullptr, "invite anyone");
    request.room().invite_again(request.token, seat_in(request));
    return json::object();
}

Answer on_again(const GameRequest& request) {
    require(request.visitor().may_play_again, "begin the next game now");
    request.games.play_again(*request.game.hosted);
    return json::object{{"next", request.room().next()}};
}

Answer on_name(const GameRequest& request) {
    request.room().rename(request.token, name_from(request.body["name"]));
    return json::object();
}

Answer on_seat(const GameRequest& request) {
    const Rights may = request.visitor().may;
    require(may.reseat, "change the players");
    const Occupant occupant = occupant_from(request.body["player"].text());
    require(may.invite || occupant.kind != Occupant::Kind::invited, "invite anyone after the deal");
    request.game.hosted->seat(seat_in(request), occupant);
    return json::object();
}

Answer on_pace(const GameRequest& request) {
    require(request.visitor().sets_pace, "set the pace");
    const Pacing pacing = pacing_from(request.body, request.room().pacing());
    // Only our own referee can be paused.
    request.room().set_pacing({pacing.gap, pacing.paused && request.game.hosted});
    return json::object();
}

Answer on_step(const GameRequest& request) {
    require(request.visitor().sets_pace && request.game.hosted, "set the pace");
    request.room().step();
    return json::object();
}

Answer on_save(const GameRequest& request) {
    require(request.game.hosted != nullptr, "save from the page");
    return json::object{{"file", request.game.hosted->saved_for(request.token)}};
}

}  // namespace

Answer answer_game_request(std::string_view name, const GameRequest& request) {
    static const std::map<std::string_view, Answer (*)(const GameRequest&)> handlers{
        {"state", on_state},   {"leave", on_leave}, {"view", on_view},         {"move", on_move},
        {"resign", on_resign}, {"undo", on_undo},   {"hint", on_hint},         {"analyze", on_analyze},
        {"links", on_links},   {"join", on_join},   {"reinvite", on_reinvite}, {"again", on_again},
        {"name", on_name},     {"seat", on_seat},   {"pace", on_pace},         {"step", on_step},
        {"save", on_save}};
    const auto handler = handlers.find(name);
    if (handler == handlers.end()) throw Refusal(Status::not_found, "there is no request " + quote(name));
    return handler->second(request);
}

}  // namespace gameframe::web
