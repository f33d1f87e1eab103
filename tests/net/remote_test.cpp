#include <future>
#include <mutex>
#include <thread>

#include <doctest/doctest.h>

#include <gameframe/match/match.hpp>
#include <gameframe/net/outside_players.hpp>

#include "net/line_channel.hpp"
#include "plugin/linked_games.hpp"
#include "support/program.hpp"

GAMEFRAME_DECLARE_MODULE(liars_dice);

using namespace gameframe;

namespace {

/// A game on loopback between a remote seat 1 and a random seat 2, on a thread of its own.
class HostedGame {
public:
    HostedGame(const std::string& game, const std::optional<std::string>& position,
               const std::string& remote = "remote") {
        Registry registry;
        add_remote_player(registry, {[this](const std::string& news) { hear(news); }});
        catalog_.add(registry, "test");
        catalog_.add(gameframe_module_liars_dice, "liars_dice");
        result_ = std::async(std::launch::async, [this, game, position, remote] {
            const GameSetup setup = catalog_.set_up(game, position);
            const Game dealt = setup.deal(Seed(1));
            const auto players =
                catalog_.seat_players({remote, "random"}, setup, dealt, Origin::command_line);
            return Match(*dealt.board, {.seed = Seed(1), .stop = stop_.get_token()}).play();
        });
        invited_.get_future().wait();
    }

    HostedGame(const HostedGame&) = delete;
    HostedGame& operator=(const HostedGame&) = delete;
    ~HostedGame() { stop_.request_stop(); }

    const std::string& address() const { return address_; }
    const std::string& code() const { return code_; }
    GameResult result() { return result_.get(); }

private:
    void hear(const std::string& news) {
        if (!test::contains(news, "is open")) return;
        const std::vector<std::string_view> parts = words(news);
        address_ = parts[parts.size() - 3];
        code_ = parts.back();
        invited_.set_value();
    }

    test::LinkedGames catalog_;
    std::string address_;
    std::string code_;
    std::promise<void> invited_;
    std::stop_source stop_;
    std::future<GameResult> result_;
};

/// A guest that speaks the protocol by hand, and keeps all that it hears.
struct RawGuest {
    RawGuest(const HostedGame& game, const std::string& code) : channel(net::connect_to(game.address())) {
        channel->send("join " + code);
        greeting = next_line();
    }

    std::string next_line() const {
        return channel->receive(net::Clock::now() + std::chrono::seconds(60)).value();
    }
    std::string pass() const { return std::string(words(greeting).at(2)); }

    void await_turn() {
        for (std::string line; (line = next_line()) != "go"; heard += line + '\n') {
            if (line == "ugi") channel->send("ugiok");
            if (line == "isready") channel->send("readyok");
        }
    }

    std::unique_ptr<net::LineChannel> channel;
    std::string greeting;
    std::string heard;
};

}  // namespace

TEST_CASE("threads and a second process finish Flip and Liar's dice over loopback, through a disconnect") {
    const std::vector<std::array<std::string, 3>> games{{"flip", "12345/23466/-/-/1", "p2"},
                                                        {"liars_dice", "123,456/-/1", "1x1"}};
    for (const auto& [name, position, first_move] : games) {
        HostedGame game(name, position);
        RawGuest first(game, game.code());
        first.await_turn();
        first.channel->send("bestmove " + first_move);
        first.await_turn();
        first.channel.reset();

        const test::Run used = test::run_gameframe({"join", game.address(), "random", "--code", game.code()});
        CHECK(used.status == 2);
        CHECK(test::contains(used.err, "wrong or was used"));
        const test::Run back =
            test::run_gameframe({"join", game.address(), "random", "--json"}, ' ' + first.pass() + "\r\n");
        REQUIRE_MESSAGE(back.status == 0, back.err);
        const GameResult result = game.result();
        CHECK(result.ending == Ending::rules);
        CHECK(
            test::contains(back.out, result.outcome->won(Seat(0)) ? R"("winners":[1])" : R"("winners":[2])"));
    }
}

TEST_CASE("the bytes that a seat gets do not depend on what is hidden from it") {
    const auto heard_with = [](const std::string& position) {
        const HostedGame game("liars_dice", position);
        RawGuest guest(game, game.code());
        guest.await_turn();
        guest.channel->send("bestmove 1x1");
        guest.await_turn();
        return std::string(words(guest.greeting).back()) + guest.heard;
    };
    const std::string heard = heard_with("123,456/-/1");
    CHECK(test::contains(heard,
                         "position fen 123,??"
                         "?/1x1/2\nplayed 1 1x1\n"));
    CHECK(heard_with("123,111/-/1") == heard);
    CHECK(heard_with("124,456/-/1") != heard);
}

TEST_CASE("callers without the code learn nothing, and keep nobody out") {
    HostedGame game("tictactoe", std::nullopt);
    CHECK(game.address().starts_with("127.0.0.1:"));
    std::vector<std::unique_ptr<net::LineChannel>> idlers(40);
    for (auto& idler : idlers) idler = net::connect_to(game.address());
    idlers.back()->send(std::string(1000, 'a'));
    CHECK_THROWS_AS(idlers.back()->receive(net::Clock::time_point::max()), net::Disconnected);
    for (const char* code : {"", "-", "0000-0000-0000-0000"})
        CHECK(RawGuest(game, code).greeting.starts_with("refused "));

    RawGuest guest(game, game.code());
    guest.await_turn();
    guest.channel->send("bestmove a9");
    CHECK(game.result().reason == "seat 1 made the illegal move 'a9'");
}

TEST_CASE("a guest who comes back replaces a connection that only seems alive") {
    HostedGame game("tictactoe", std::nullopt);
    RawGuest stale(game, game.code());
    stale.await_turn();
    const test::Run back =
        test::run_gameframe({"join", game.address(), "--code", stale.pass()}, "b2\nundo\nquit\n");
    CHECK(test::contains(back.out, "Seat 2 (random): "));
    CHECK(test::contains(back.out, "cannot take moves back"));
    CHECK(game.result().ending == Ending::abandoned);
}

TEST_CASE("a guest who stays away too long loses") {
    CHECK(HostedGame("tictactoe", std::nullopt, "remote:wait=10ms").result().outcome->won(Seat(1)));
}
