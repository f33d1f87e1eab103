#pragma once

#include <thread>

#include <doctest/doctest.h>

#include <gameframe/core/abstract_player.hpp>
#include <gameframe/plugin/module.hpp>
#include <gameframe/web/server.hpp>

#include "client.hpp"
#include "support/program.hpp"

GAMEFRAME_DECLARE_MODULE(flip);
GAMEFRAME_DECLARE_MODULE(liars_dice);
GAMEFRAME_DECLARE_MODULE(mastermind);
GAMEFRAME_DECLARE_MODULE(pig);
GAMEFRAME_DECLARE_MODULE(tictactoe);

namespace gameframe::test {

using namespace std::chrono_literals;

inline void add_games(Catalog& catalog) {
    catalog.add(gameframe_module_flip, "flip");
    catalog.add(gameframe_module_liars_dice, "liars_dice");
    catalog.add(gameframe_module_mastermind, "mastermind");
    catalog.add(gameframe_module_pig, "pig");
    catalog.add(gameframe_module_tictactoe, "tictactoe");
}

/// Whether `done` comes to hold within ten seconds.
template <class Done>
bool eventually(const Done& done) {
    for (int tries = 0; tries < 2'000; ++tries, std::this_thread::sleep_for(5ms))
        if (done()) return true;
    return false;
}

inline json::value move_texts_of(Page& page) {
    json::array texts;
    for (const json::value& move : page.refresh().state().at("moves").as_array())
        texts.push_back(move.at("text"));
    return texts;
}

/// A server on loopback with the bundled games, and whatever else a test registers.
class Served {
public:
    explicit Served(const WebSettings& settings = {}, const Registry& more = {})
        : server_((add_games(catalog_), catalog_.add(more, "test"), catalog_), settings) {}

    std::string url() const { return server_.url(); }
    std::size_t live_games() const { return server_.live_games(); }

    Answer ask(const std::string& name, const json::object& body = {}, const std::string& token = "") const {
        return Client(url()).ask(name, body, token);
    }

    Answer try_start(const std::string& game, const json::array& seats, json::object more = {}) const {
        more.emplace("game", game);
        more.emplace("seats", seats);
        more.emplace("pace", 0);
        return ask("start", more);
    }

    Page start(const std::string& game, const json::array& seats, const json::object& more = {}) const {
        const Answer answer = try_start(game, seats, more);
        REQUIRE_MESSAGE(answer.status == 200, answer.body);
        return {url(), answer.text("token")};
    }

    static std::string invitation(Page& host, std::size_t seat_index) {
        return std::string(host.ask("links").object().at("invitations").at(seat_index).as_string());
    }
    Page join(Page& host, std::size_t seat_index) const {
        return {url(), ask("join", {}, invitation(host, seat_index)).text("token")};
    }
    Page watch(Page& host) const { return {url(), host.ask("links").text("watch")}; }

private:
    Catalog catalog_;
    WebServer server_;
};

}  // namespace gameframe::test
