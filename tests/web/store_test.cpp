#include <array>
#include <optional>

#include <sqlite3.h>

#include "served.hpp"

namespace gameframe::test {
namespace {

void run_sql(const std::string& file, const char* sql) {
    sqlite3* database = nullptr;
    sqlite3_open(file.c_str(), &database);
    sqlite3_busy_timeout(database, 5'000);
    CHECK(sqlite3_exec(database, sql, nullptr, nullptr, nullptr) == SQLITE_OK);
    sqlite3_close(database);
}

TEST_CASE("every link works after a restart, and shows what it showed") {
    const Scratch scratch;
    const WebSettings settings{.store = scratch.path("new/games.sqlite")};
    std::optional<Served> served(std::in_place, settings);
    const std::string url = served->url();
    Page host = served->start("liars_dice:seats=3", {"human", "invite", "invite"});
    Page guest = served->join(host, 1);
    const std::string invitation = Served::invitation(host, 2);
    guest.ask("name", {{"name", "Zoë"}});
    host.play("1x2");
    Page resigned = served->start("mastermind:secret=1234", {"human"});
    resigned.play("1111");
    resigned.ask("resign");

    const auto shown = [&url](const std::string& token) {
        json::object state = Page(url, token).refresh().state();
        state.erase("version");
        for (json::value& seat : state.at("seats").as_array()) seat.as_object().erase("away");
        return state;
    };
    const std::array tokens{host.token(), guest.token(), served->watch(host).token(), resigned.token()};
    json::array before;
    for (const std::string& token : tokens) before.push_back(shown(token));
    const json::value known = guest.refresh().state().at("version");

    served.emplace(settings);
    REQUIRE(served->url() == url);
    for (std::size_t index = 0; index < tokens.size(); ++index) CHECK(shown(tokens[index]) == before[index]);
    CHECK(served->ask("state", {{"known", known}}, guest.token()).object().at("movesFrom") == 0);
    CHECK(served->ask("join", {}, invitation).status == 200);
    Page(url, guest.token()).play("2x2");
}

TEST_CASE("two servers share a store, and neither overwrites the other's move") {
    const Scratch scratch;
    const Served one({.store = scratch.path("games")});
    const Served other({.limits = {.idle = 1s}, .store = scratch.path("games")});
    Page here = one.start("tictactoe", {"human", "human"});
    Page there(other.url(), here.token());
    there.refresh();
    here.play("a1");
    CHECK(there.ask("move", {{"move", "c3"}}).status != 200);
    REQUIRE(eventually([&] { return there.ask("state").status == 200; }));
    there.refresh().play("b2");
    CHECK(move_texts_of(there) == json::parse(R"(["a1","b2"])"));
}

TEST_CASE("a move that cannot be stored is refused and shown to nobody, and can be made later") {
    const Scratch scratch;
    const Served served({.limits = {.idle = 1s}, .store = scratch.path("games")});
    Page page = served.start("tictactoe", {"human", "human"});
    page.play("a1");
    run_sql(scratch.path("games"),
            "CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'disk full'); END");
    const Answer refused = page.ask("move", {{"move", "b2"}});
    CHECK(refused.status == 507);
    CHECK(contains(refused.body, "disk full"));
    CHECK_FALSE(contains(page.ask("state").body, R"("text":"b2")"));

    run_sql(scratch.path("games"), "DROP TRIGGER full");
    REQUIRE(eventually([&] { return page.ask("state").status == 200; }));
    page.play("c3");
    CHECK(move_texts_of(page) == json::parse(R"(["a1","c3"])"));
}

TEST_CASE("a file that is not this release's store is refused, and left as it is") {
    const Scratch scratch;
    run_sql(scratch.path("foreign"), "CREATE TABLE recipes (name)");
    run_sql(scratch.path("newer"), "PRAGMA user_version = 2");
    for (const auto& [file, cause] : {std::pair(scratch.write("text", "a shopping list"), "not a database"),
                                      std::pair(scratch.path("foreign"), "another program"),
                                      std::pair(scratch.path("newer"), "newer gameframe")}) {
        const std::string before = read_file(file);
        const WebSettings settings{.store = file};
        const doctest::Contains expected(cause);
        CHECK_THROWS_WITH_AS(Served{settings}, expected, BadInput);
        CHECK(read_file(file) == before);
    }
}

TEST_CASE("games are kept for a stated time and up to a stated number, and are listed without being loaded") {
    const Scratch scratch;
    const WebSettings settings{.limits = {.idle = 200ms, .kept_games = 2}, .store = scratch.path("games")};
    std::optional<Served> served(std::in_place, settings);
    const std::string older = served->start("pig", {"human", "human"}).token();
    const std::string newer = served->start("tictactoe", {"human", "human"}).token();
    CHECK(served->try_start("pig", {"human", "human"}).status == 503);
    served.reset();

    run_sql(settings.store, "UPDATE games SET changed = changed - (367 - rowid * 1.5) * 86400000");
    served.emplace(settings);
    const auto listed = [&](const std::string& token) {
        return served->ask("summaries", {{"tokens", json::array{json::string(token)}}})
            .object()
            .at("games")
            .at(0);
    };
    CHECK(eventually([&] { return listed(older).is_null(); }));
    CHECK(served->ask("state", {}, older).status == 404);
    CHECK(listed(newer).at("turn") == 1);
    CHECK(listed(newer + "x").is_null());
    CHECK(served->live_games() == 0);
}

}  // namespace
}  // namespace gameframe::test
