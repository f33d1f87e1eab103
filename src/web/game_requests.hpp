#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "support/json_fields.hpp"
#include "web/analysis_pool.hpp"
#include "web/hosted_game.hpp"

namespace gameframe::web {

struct LiveGame {
    std::shared_ptr<Room> room;
    std::shared_ptr<HostedGame> hosted;  ///< Null if the referee is not the server's.
};

/// What a page asks about one game, and the means to answer it.
struct GameRequest {
    LiveGame game;
    std::string token;
    JsonField body;
    const Reply& reply;
    const WebLimits& limits;
    AnalysisPool& analyses;

    Room& room() const { return *game.room; }
    Visitor visitor() const { return room().visitor(token); }
};

/// Answers /api/`name`. page/protocol.js lists the names. @throws Refusal, BadInput
Answer answer_game_request(std::string_view name, const GameRequest& request);

}  // namespace gameframe::web
