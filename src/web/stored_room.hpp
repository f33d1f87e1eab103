#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "web/room.hpp"

namespace gameframe::web {

/// What the store has of a game beside its record.
struct StoredRoom {
    Roster roster;
    Pacing pacing{};
    /// Why a game stopped without an outcome, which a record does not say.
    std::optional<std::string> abandoned{};
    /// What anyone may know of how the game stands, so that it can be listed without being loaded.
    json::object standing{};

    static std::string text_of(const Lasting& room, const Room::Details& details);
    /// @throws BadInput
    static StoredRoom parse(std::string_view text);

    /// The game's line in a list. page/protocol.js calls it a Summary. @throws Refusal
    json::object summary_for(std::string_view token) const;
};

}  // namespace gameframe::web
