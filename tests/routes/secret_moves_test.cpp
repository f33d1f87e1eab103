// Two games that a seat cannot tell apart send it identical bytes, by every route.

#include <future>
#include <sstream>

#include <doctest/doctest.h>

#include <gameframe/match/match.hpp>
#include <gameframe/net/guest.hpp>
#include <gameframe/net/outside_players.hpp>
#include <gameframe/players/console_player.hpp>
#include <gameframe/web/server.hpp>

#include "support/program.hpp"
#include "support/sealed_game.hpp"
#include "web/client.hpp"

namespace gameframe::test {
namespace {

/// Seat 1's private draw, and its seal. Seat 2 never sees the first, and sees the second only at the end.
struct Secrets {
    std::string draw;
    std::string seal;
};

class SealedTable {
public:
    SealedTable() {
        Registry registry;
        registry.add_game<SealedBoard>("sealed", "");
        add_engine_player(registry);
        add_remote_player(registry, {[this](const std::string& news) {
                              if (contains(news, "is open")) invitation.set_value(news);
                          }});
        catalog.add(registry, "test");
    }

    /// Plays a game in which `second` has seat 2.
    void play(const Secrets& secrets, IPlayer& second) const {
        ConsolePlayer first(unused_);
        game_.board->set_players({&first, &second});
        Match match(*game_.board, {.seed = Seed(1)});
        match.commit(game_.board->parse_move(secrets.draw));
        before_seal();
        match.commit(game_.board->parse_move(secrets.seal));
        match.play();
    }

    std::unique_ptr<IPlayer> make_player(const std::string& text) const {
        return catalog.make_player(text, catalog.set_up("sealed"), game_, Origin::command_line);
    }

    Catalog catalog;
    std::promise<std::string> invitation;
    std::function<void()> before_seal = [] {};

private:
    Game game_ = make_board<SealedBoard>();
    mutable std::stringstream nowhere_;
    mutable Console unused_{nowhere_, nowhere_};
};

/// `sent` gives all that seat 2 gets in a game, where it seals 1.
void check_route(const std::function<std::string(const Secrets&)>& sent) {
    const std::string usual = sent({"1", "2"});
    INFO(usual);
    CHECK(sent({"3", "2"}) == usual);

    // The other seal shows at the end, and not before.
    const std::string other = sent({"3", "3"});
    const auto common = static_cast<std::size_t>(std::ranges::mismatch(usual, other).in1 - usual.begin());
    CHECK(common < usual.size());
    CHECK(contains(usual.substr(0, common),
                   "?"
                   "?-"));
    CHECK(usual.find("?21") + 1 >= common);
}

TEST_CASE("at the console") {
    check_route([](const Secrets& secrets) {
        std::istringstream keys("moves\n9\n1\n");
        std::ostringstream screen;
        Console console(keys, screen);
        ConsolePlayer person(console);
        SealedTable().play(secrets, person);
        return screen.str();
    });
}

TEST_CASE("to an engine, which is not told the end") {
    const auto sent = [](const Secrets& secrets) {
        const Scratch scratch;
        const std::string script = scratch.write("bot.sh", R"(
            while read -r line; do
                echo "$line" >> "$0.log"
                case $line in ugi) echo ugiok ;; isready) echo readyok ;; go*) echo bestmove 1 ;; quit) exit ;; esac
            done)");
        SealedTable table;
        table.play(secrets, *table.make_player("engine:cmd=sh " + script));
        return read_file(script + ".log");
    };
    CHECK(contains(sent({"1", "2"}),
                   "position fen ?"
                   "?-"));
    CHECK(sent({"1", "2"}) == sent({"3", "3"}));
}

TEST_CASE("to a network guest") {
    check_route([](const Secrets& secrets) {
        struct Listener : AbstractPlayer {
            Listener() : AbstractPlayer("listener") {}
            Action take_turn(IBoard& board, const Turn& /*turn*/) override { return board.parse_move("1"); }
            void on_start(const IBoard& /*board*/, Seat /*viewer*/,
                          std::span<const std::string> /*names*/) override {
                joined.set_value();
            }
            void on_move(const IBoard& board, Seat /*mover*/, const IMove& move) override {
                heard += move.text() + " to " + board.position() + '\n';
            }
            std::promise<void> joined;
            std::string heard;
        } listener;
        SealedTable table;
        Registry bots;
        bots.add_player(
            {"", "listener", "", {}, [](const PlayerRequest&) { return std::make_unique<Listener>(); }});
        table.catalog.add(bots, "bots");
        table.before_seal = [&listener] { listener.joined.get_future().wait(); };
        auto host =
            std::async(std::launch::async, [&] { table.play(secrets, *table.make_player("remote")); });

        const std::string invitation = table.invitation.get_future().get();
        const std::vector<std::string_view> parts = words(invitation);
        const GuestGame game =
            join_game(table.catalog, {std::string(parts.rbegin()[2]), std::string(parts.back()), "listener",
                                      Seed(), [](const std::string&) {}, &listener});
        host.get();
        CHECK(joined(game.moves, " ") == "? 1");
        return listener.heard;
    });
}

TEST_CASE("to a page") {
    const SealedTable table;
    const auto seed_for = [](const std::string& draw) {
        for (std::uint64_t seed = 0;; ++seed) {
            auto board = make_board<SealedBoard>();
            std::stringstream nowhere;
            Console console(nowhere, nowhere);
            ConsolePlayer person(console);
            board.set_players({&person, &person});
            if (Match(board, {.seed = Seed(seed)}).ask()->move()->text() == draw) return Seed(seed);
        }
    };
    check_route([&](const Secrets& secrets) {
        const WebServer server(table.catalog, {.seed = seed_for(secrets.draw)});
        const json::object start{{"game", "sealed"}, {"seats", json::array{"human", "invite"}}, {"pace", 0}};
        Page host(server.url(), Client(server.url()).ask("start", start, "").text("token"));
        const std::string invitation(
            host.until_turn().ask("links").object().at("invitations").at(1).as_string());
        Page guest(server.url(), Client(server.url()).ask("join", {}, invitation).text("token"));
        Page watcher(server.url(), host.ask("links").text("watch"));
        host.play(secrets.seal);
        CHECK(host.refresh().state().at("moves").at(0).at("text").as_string() == secrets.draw);

        std::string bytes = guest.until_turn().ask("state").body + watcher.ask("state").body;
        for (int ply = 0; ply <= 2; ++ply) bytes += guest.ask("view", {{"ply", ply}}).body;
        bytes += guest.ask("save").body;
        guest.play("1");
        return bytes + json::serialize(guest.refresh().state().at("moves")) +
               json::serialize(guest.state().at("view"));
    });
}

}  // namespace
}  // namespace gameframe::test
