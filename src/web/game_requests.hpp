#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "support/json_fields.hpp"
#include "web/analysis_pool.hpp"
#include "web/http.hpp"
#include "web/live_games.hpp"

namespace gameframe::web {

/// What a page asks about one game, and the means to answer it.
struct GameRequest {
    LiveGame game;
    std::string token;
    JsonField body;
    const Reply& reply;
    const WebLimits& limits;
    AnalysisPool& analyses;
    LiveGames& games;
    const HttpServer& server;

    Room& room() const { return *game.room; }
    Visitor visitor() const { return room().visitor(token); }
};

/// Answers /api/`name`. page/protocol.js lists the names. @throws Refusal, BadInput
Answer answer_game_request(std::string_view name, const GameRequest& request);

}  // namespace gameframe::web
