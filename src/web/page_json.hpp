#pragma once

#include <optional>
#include <string>

#include <boost/json/value.hpp>

#include <gameframe/players/assessment.hpp>

#include "web/room.hpp"

// What pages are sent. page/protocol.js describes each of these.

namespace gameframe::web {

namespace json = boost::json;

/// A board's view, or its view of a draft. Unless it is `playable` it has no clicks, and otherwise only those
/// that are legal. @throws BadInput if the draft is none of the board's.
json::object view_json(const IBoard& board, bool playable, const std::optional<std::string>& draft = {});

json::object state_json(const Snapshot& snapshot, const Room::Details& details);

json::object advice_json(const Advice& advice, const IBoard& board);
/// `board` is the position that was assessed.
json::object assessment_json(const Assessment& assessment, const IBoard& board);

json::value result_json(const std::optional<GameResult>& result, const IBoard& board);
json::array occupants_json(const std::vector<Occupant>& occupants);
json::array numbers_json(const Seats& seats);
/// A seat's number, "chance", or null for a spectator.
json::value seat_json(std::optional<Seat> seat);

}  // namespace gameframe::web
