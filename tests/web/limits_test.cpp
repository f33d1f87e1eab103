#include <atomic>
#include <deque>

#include <gameframe/match/record.hpp>

#include "served.hpp"

namespace gameframe::test {
namespace {

Answer answer_to(const Served& served, const std::string& bytes) {
    Client client(served.url());
    client.send(bytes);
    return client.receive();
}

/// Thinks until it is stopped.
class Dawdler final : public AbstractPlayer {
public:
    explicit Dawdler(std::atomic<int>& thinking) : AbstractPlayer("dawdler"), thinking_(&thinking) {}

    Action take_turn(IBoard& board, const Turn& turn) override {
        ++*thinking_;
        while (!turn.stop.stop_requested()) std::this_thread::sleep_for(1ms);
        --*thinking_;
        return board.random_move(random());
    }

private:
    std::atomic<int>* thinking_;
};

/// It is built once to be seated, and then once for each of its turns.
Registry with_dawdler(std::atomic<int>& thinking, std::atomic<int>* built = nullptr) {
    Registry registry;
    registry.add_player(
        {"", "dawdler", "", {{"memory", "", "1MB"}}, [&thinking, built](const PlayerRequest&) {
             if (built != nullptr) ++*built;
             return std::make_unique<Dawdler>(thinking);
         }});
    return registry;
}

TEST_CASE("the page is served on loopback, under its own name only") {
    const Served served;
    CHECK(served.url().starts_with("http://127.0.0.1:"));
    const auto get = [&](const std::string& path, const std::string& headers) {
        return answer_to(served, "GET " + path + " HTTP/1.1\r\n" + headers + "\r\n");
    };
    const Answer page = get("/?from=bookmark", "Host: LocalHost:9\r\n");
    CHECK(page.body.starts_with("<!doctype html>"));
    CHECK(contains(page.headers, "default-src 'self'"));
    CHECK(get("/main.js", "Host: [::1]:9\r\n").status == 200);
    CHECK(get("/../CMakeLists.txt", "Host: localhost\r\n").status == 404);

    for (const char* headers :
         {"", "Host: games.example\r\n", "Host: localhost.example\r\n",
          "Host: localhost:9\r\nOrigin: http://localhost:8\r\n", "Host: localhost\r\nOrigin: null\r\n"})
        CHECK(get("/", headers).status == 403);
    CHECK(answer_to(served,
                    "POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/plain\r\n"
                    "Content-Length: 2\r\n\r\n{}")
              .status == 400);
}

TEST_CASE("a game needs its token") {
    const Served served({.seed = Seed(1)});
    const std::string token = served.start("tictactoe", {"human", "human"}).token();
    std::string near_miss = token;
    near_miss.back() = token.back() == 'a' ? 'b' : 'a';
    for (const char* request : {"state", "view", "move", "links", "undo", "save", "hint", "name", "join"}) {
        const json::object body{{"ply", 0}, {"move", "a1"}, {"name", "x"}};
        CHECK(served.ask(request, body).status == 403);
        CHECK(served.ask(request, body, near_miss).status == 403);
        CHECK(served.ask(request, body, "nonsense").status == 404);
    }
    CHECK(served.start("tictactoe", {"human", "human"}).token() != token);
}

TEST_CASE("a page names no program and no path") {
    int built = 0;
    const auto make = [&built](const PlayerRequest& request) { return ++built, request.player("random"); };
    Registry registry;
    registry.add_player(
        {.game = "", .name = "program", .summary = "", .make = make, .command_line_only = true});
    registry.add_player({"", "reader", "", {{"book", "a file"}}, make});
    const Served served({}, registry);

    for (const char* player :
         {"program", "reader:book=notes", "alphabeta:weights=notes", "alphabeta:evaluator=../weights.json"})
        CHECK(served.try_start("flip", {"human", player}).status == 400);
    CHECK(contains(served.try_start("mastermind:secret=./1123", {"human"}).body, "only letters"));

    Record record = Record::parse(served.start("flip", {"human", "human"}).ask("save").text("file"));
    record.players = {"program", "reader:book=notes"};
    CHECK(served.ask("open", {{"file", record.text()}}).object().at("notes").as_array().size() == 2);
    CHECK(built == 0);
    CHECK_FALSE(contains(served.ask("choices", {{"game", "flip"}}).body, R"("program")"));
}

TEST_CASE("a search's time, memory and threads are bounded, behind another player too") {
    std::string given;
    Registry registry;
    registry.add_player({"",
                         "hungry",
                         "",
                         {{"memory", "", "8GB"}, Option::integer("threads", 1, {1, 99}, "")},
                         [&given](const PlayerRequest& request) {
                             given = *request.options.text("memory") + ' ' + *request.options.text("threads");
                             return request.player("random");
                         }});
    registry.add_player({"", "front", "", {}, [](const PlayerRequest& request) {
                             return request.player("hungry:threads=64");
                         }});
    const Served served({.limits = {.search_time = 50ms, .search_memory = megabytes(2), .search_threads = 2}},
                        registry);

    for (const char* player : {"mcts:time=1s", "mcts:memory=3MB", "mcts:threads=3"})
        CHECK(contains(served.try_start("flip", {"human", player}).body, "at most"));
    served.start("tictactoe", {"human", "front"});
    CHECK(given == "2097152B 2");
    CHECK(served.start("tictactoe:rows=19,cols=19,line=5", {"alphabeta:depth=300", "human"})
              .until_turn()
              .ply() == 1);
}

TEST_CASE("slow searches and slow clients stall no one else") {
    std::atomic<int> thinking = 0;
    const Served served({.limits = {.searches = 6, .search_time = 1h}}, with_dawdler(thinking));
    std::deque<Client> slow;
    for (int i = 0; i < 8; ++i) {
        served.start("tictactoe", {"dawdler", "human"});
        slow.emplace_back(served.url()).send("POST /api/games HTTP/1.1\r\nHo");
    }
    REQUIRE(eventually([&] { return thinking == 6; }));

    Page page = served.start("tictactoe", {"random", "random"});
    CHECK(page.until_turn().over());
    CHECK(thinking == 6);
}

TEST_CASE("a request that is too large, malformed or slow is refused") {
    const Served served({.limits = {.patience = 1s}});
    Client client(served.url());
    CHECK(answer_to(served, client.request("open", std::string(300'000, ' '))).status == 413);
    CHECK(answer_to(served, "GET / HTTP/1.1\r\nCookie: " + std::string(60'000, 'c') + "\r\n\r\n").status ==
          431);
    const std::string chunked = "POST /api/games HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
    // Our buffer's limit refuses these with 413, unless Beast is new enough to refuse them first.
    for (const auto& [endless, by_beast] :
         {std::pair("1;extension=", 400), std::pair("0\r\nTrailer: ", 431)}) {
        const auto status = answer_to(served, chunked + endless + std::string(100'000, 'x')).status;
        CHECK((status == 413 || status == by_beast));
    }
    CHECK(answer_to(served, "hello there\r\n\r\n").status == 400);
    for (const std::string& body : {std::string("{"), std::string("[]"), std::string(100'000, '[')})
        CHECK(answer_to(served, client.request("start", body)).status == 400);
    CHECK(served.try_start("tictactoe", {"human"}).status == 400);
    CHECK(client.receive().status == 0);
}

TEST_CASE("connections and watchers are limited, and one that hangs up frees its place") {
    const Served served({.limits = {.connections = 4, .pages_per_game = 1}});
    Page host = served.start("tictactoe", {"human", "human"});
    const std::string watch = host.refresh().ask("links").text("watch");
    const json::object wait{{"known", host.state().at("version")}};

    std::deque<Client> others;
    others.emplace_back(served.url());
    others.back().send(others.back().request("state", json::serialize(wait), watch));
    CHECK(eventually([&] { return contains(served.ask("state", {}, watch).body, "too many pages"); }));
    CHECK(host.ask("state").status == 200);

    CHECK(
        eventually([&] { return others.emplace_back(served.url()).ask("links", {}, watch).status == 503; }));
    CHECK(std::ranges::count_if(others, [&](Client& one) {
              return &one != &others.front() && one.ask("links", {}, watch).status == 200;
          }) <= 2);
    others.pop_front();
    CHECK(eventually([&] { return served.ask("links", {}, watch).status == 200; }));
}

TEST_CASE("only games that are being played count against the limit") {
    const Served served({.limits = {.games = 2, .plies = 4}});
    std::deque<std::string> ended;
    for (int game = 0; game < 3; ++game) {
        Page endless = served.start("tictactoe", {"random", "random"});
        CHECK(endless.until_turn().state().at("result").at("draw") == true);
        ended.push_back(endless.token());
    }
    CHECK(Page(served.url(), ended.front()).refresh().ply() == 4);

    for (int game = 0; game < 2; ++game) served.start("tictactoe", {"human", "human"}).refresh();
    CHECK(served.try_start("tictactoe", {"human", "human"}).status == 503);
    CHECK(served.live_games() == 2);
}

TEST_CASE("an idle game leaves memory, even in mid-search, and comes back") {
    std::atomic<int> thinking = 0;
    const Served served({.limits = {.idle = 300ms, .search_time = 1h}}, with_dawdler(thinking));
    Page page = served.start("tictactoe", {"human", "dawdler"});
    page.play("b2");
    CHECK(eventually([&] { return served.live_games() == 0 && thinking == 0; }));
    CHECK(page.refresh().ply() == 1);
    CHECK(eventually([&] { return thinking == 1; }));
}

TEST_CASE("a step shows at once and restarts no search, and one on a person's turn is not kept") {
    std::atomic<int> thinking = 0;
    std::atomic<int> built = 0;
    const Served served({.limits = {.search_time = 300ms}}, with_dawdler(thinking, &built));
    Page page = served.start("tictactoe", {"human", "dawdler"}, {{"paused", true}});
    page.ask("step");
    page.play("b2");
    CHECK(page.state().at("stepping") == false);
    REQUIRE(eventually([&] { return built == 2; }));
    page.ask("step");
    CHECK((page.refresh().state().at("stepping") == true || page.ply() == 2));
    page.ask("step");
    CHECK(page.until_ply(2).state().at("stepping") == false);
    CHECK(built == 2);
}

TEST_CASE("the public address is answered to, and must be one") {
    const Served served({.url = " HTTPS://Games.Example:443/Play "});
    const auto status = [&](const std::string& headers) {
        return answer_to(served, "GET / HTTP/1.1\r\n" + headers + "\r\n").status;
    };
    CHECK(status("Host: games.example\r\nOrigin: https://games.example\r\n") == 200);
    CHECK(status("Host: 127.0.0.1:9\r\nOrigin: https://games.example\r\n") == 200);
    CHECK(status("Host: games.example\r\nOrigin: https://other.example\r\n") == 403);
    CHECK(status("Host: other.example\r\n") == 403);
    CHECK(served.start("pig", {"human", "human"}).ask("links").text("url") == "https://games.example/Play/");

    for (const char* url :
         {"games.example", "ftp://games.example", "https://", "https://games.example/#game"})
        CHECK_THROWS_AS(Served({.url = url}), BadInput);
}

}  // namespace
}  // namespace gameframe::test
