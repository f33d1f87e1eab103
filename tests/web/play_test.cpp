#include <map>

#include <gameframe/match/record.hpp>

#include "served.hpp"

namespace gameframe::test {
namespace {

void play_to_the_end(Page& page) {
    while (!page.until_turn().over()) page.play(page.offered().back());
}

TEST_CASE("a page is offered the legal clicks and no others") {
    const Served served;
    Page page = served.start("flip", {"human", "human"}, {{"position", "4/6/11235/5/1"}});
    CHECK(page.until_turn().offered() == std::vector<std::string>{"p6", "f4"});

    const std::string drafted = page.ask("view", {{"draft", "112"}}).body;
    CHECK(contains(drafted, R"("move":"112f4")"));
    CHECK(contains(drafted, R"("move":"112f1")"));
    CHECK_FALSE(contains(drafted, R"("draft")"));  // nothing more fits under the 5
    CHECK(page.ask("view", {{"draft", "113"}}).status == 400);

    Page pig = served.start("pig", {"human", "human"});
    CHECK(pig.until_turn().offered() == std::vector<std::string>{"roll"});
}

TEST_CASE("the server checks each move") {
    const Served served;
    Page host = served.start("tictactoe", {"human", "invite"});
    Page guest = served.join(host, 1);
    host.play(" B2 ");
    guest.until_ply(1);

    CHECK(host.ask("move", {{"move", "a1"}}).status == 403);
    CHECK(guest.ask("move", {{"move", "b2"}}).status == 400);
    CHECK(guest.ask("move", {{"move", "a1"}, {"ply", 0}}).status == 409);
    CHECK(guest.ask("move", {{"move", 7}}).status == 400);
    CHECK(served.watch(host).refresh().ask("move", {{"move", "a1"}}).status == 403);
    CHECK(move_texts_of(guest) == json::parse(R"(["b2"])"));

    REQUIRE(guest.ask("resign").status == 200);
    CHECK(host.until_turn().state().at("result").at("winners") == json::parse("[1]"));
    CHECK(guest.ask("move", {{"move", "a1"}}).status == 409);
}

TEST_CASE("undo goes back to the page's own turn, after the end too") {
    const Served served;
    Page page = served.start("tictactoe", {"human", "random"});
    CHECK(page.refresh().ask("undo").status == 403);
    play_to_the_end(page);
    const std::int64_t last_turn = (page.ply() - 1) / 2 * 2;
    REQUIRE(page.ask("undo").status == 200);
    CHECK_FALSE(page.until_ply(last_turn).over());
    play_to_the_end(page);
}

TEST_CASE("computers can be paused, stepped and replaced") {
    const Served served;
    Page page = served.start("mastermind:secret=7654", {"random"}, {{"paused", true}});
    CHECK(page.refresh().ply() == 0);
    page.ask("seat", {{"seat", 1}, {"player", "human"}});
    page.play("1111");
    page.ask("seat", {{"seat", 1}, {"player", "minimax"}});
    page.until([&page] { return page.state().at("own").as_array().empty(); });
    page.ask("step");
    CHECK_FALSE(page.until_ply(2).over());
    page.ask("pace", {{"paused", false}});
    CHECK(page.until_turn().state().at("result").at("winners") == json::parse("[1]"));
}

TEST_CASE("undo after resigning takes back the resignation alone") {
    const Served served;
    Page page = served.start("tictactoe", {"human", "random"});
    page.play("a1");
    REQUIRE(page.until_turn().ask("resign").status == 200);
    CHECK(page.ask("seat", {{"seat", 2}, {"player", "human"}}).status == 403);
    REQUIRE(page.refresh().ask("undo").status == 200);
    CHECK(page.until([&page] { return !page.over(); }).ply() == 2);
}

TEST_CASE("computers make no move before a page is there, in a new game or an opened one") {
    const Served served;
    Page started = served.start("tictactoe", {"random", "random"});
    const std::string file = started.ask("save").text("file");
    Page opened(served.url(), served.ask("open", {{"file", file}, {"pace", 0}}).text("token"));
    served.start("tictactoe", {"random", "random"}).until_turn();  // time enough for a whole game
    for (Page* page : {&started, &opened}) {
        CHECK(Record::parse(page->ask("save").text("file")).moves.empty());
        CHECK(page->until_turn().over());
    }
}

TEST_CASE("a saved game opens, and goes on as the unbroken one does") {
    const Served served;
    Page unbroken = served.start("pig:target=40", {"human", "random"});
    unbroken.play("roll");
    const std::string file = unbroken.until_turn().ask("save").text("file");
    CHECK(Record::parse(file).players == std::vector<std::string>{"human", "random"});

    Page opened(served.url(), served.ask("open", {{"file", "\xef\xbb\xbf" + file + "\r\n"}}).text("token"));
    opened.ask("pace", {{"pace", 0}});
    play_to_the_end(unbroken);
    play_to_the_end(opened);
    CHECK(move_texts_of(opened) == move_texts_of(unbroken));

    CHECK(contains(served.ask("open", {{"file", file + file}}).body, "2 games"));
    CHECK(served.ask("open", {{"file", "a shopping list"}}).status == 400);
}

TEST_CASE("the analysis gives each move's proved value") {
    const Served served;
    Page page = served.start("tictactoe", {"human", "human"});
    page.play("b2");
    const json::object analysis = page.ask("analyze", {{"moves", true}}).object();
    CHECK(analysis.at("solved") == true);
    REQUIRE(analysis.at("moves").as_array().size() == 8);
    for (const json::value& move : analysis.at("moves").as_array()) {
        const std::string text(move.at("move").as_string());
        const bool corner = text[0] != 'b' && text[1] != '2';
        CHECK(move.at("proof") == (corner ? "draw" : "loss"));
    }

    page.play("b1");
    CHECK(page.ask("analyze").object().at("outlook").at("proof") == "win");
    CHECK(page.ask("hint").text("proof") == "win");
}

TEST_CASE("a game that cannot be solved is estimated for the right seat") {
    const Served served;
    Page page = served.start("pig", {"human", "human"}, {{"position", "10,95/5/2"}});
    const json::object analysis = page.refresh().ask("analyze", {{"moves", true}}).object();
    CHECK(analysis.at("subject") == 2);
    CHECK(analysis.at("outlook").at("share").as_double() > 0.9);
    for (const json::value& move : analysis.at("moves").as_array())
        CHECK((move.at("share").as_double() == 1) == (move.at("move") == "hold"));
}

TEST_CASE("in a game with secrets, a bid that cannot be true is valued below one that must be") {
    const Served served;
    Page page = served.start("liars_dice", {"human", "random"}, {{"position", "5,3/-/1"}});
    const json::object analysis = page.refresh().ask("analyze", {{"moves", true}}).object();
    std::map<std::string, double> shares;
    for (const json::value& move : analysis.at("moves").as_array())
        shares[std::string(move.at("move").as_string())] = move.at("share").as_double();
    CHECK(shares.at("2x1") < shares.at("1x5"));
}

TEST_CASE("two pages finish Flip and Liar's dice, though one keeps dropping out") {
    const Served served({.seed = Seed(3)});
    for (const char* game : {"flip:dice=2", "liars_dice"}) {
        Page host = served.start(game, {"human", "invite"});
        const std::string guest_token = served.join(host, 1).token();
        Page watcher = served.watch(host);
        while (!host.refresh().over()) {
            Page back_again(served.url(), guest_token);
            Page& mover = host.on_turn() ? host : back_again.refresh();
            mover.play(mover.offered().at(0));
        }
        CHECK(watcher.until_turn().ply() == host.ply());
        CHECK(watcher.state().at("result") == host.state().at("result"));
    }
}

}  // namespace
}  // namespace gameframe::test
