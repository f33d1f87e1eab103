#include "web/stored_room.hpp"

#include "web/lobby.hpp"
#include "web/page_json.hpp"

namespace gameframe::web {

std::string StoredRoom::text_of(const Lasting& room, const Room::Details& details) {
    json::object standing{{"title", details.title},
                          {"turn", room.result ? json::value() : seat_json(room.board.turn())},
                          {"result", result_json(room.result, room.board)}};
    json::object object{{"version", 1},
                        {"roster", room.roster.stored()},
                        {"pace", room.pacing.gap.count() / 1000},
                        {"paused", room.pacing.paused},
                        {"standing", std::move(standing)}};
    if (room.result && !room.result->outcome) object["abandoned"] = room.result->reason;
    return serialized(object);
}

StoredRoom StoredRoom::parse(std::string_view text) {
    const json::value parsed = parse_versioned(text, "version", 1, "a stored game");
    const JsonField room(&parsed, "the stored game");
    return {Roster(room["roster"]), pacing_from(room),
            room["abandoned"] ? std::optional(room["abandoned"].text()) : std::nullopt,
            room["standing"].object()};
}

json::object StoredRoom::summary_for(std::string_view token) const {
    json::object summary = standing;
    summary["own"] = numbers_json(roster.identify(token).seats);
    summary["seats"] = occupants_json(roster.occupants());
    summary["next"] = roster.next();
    return summary;
}

}  // namespace gameframe::web
