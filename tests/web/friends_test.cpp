#include <gameframe/match/record.hpp>

#include "served.hpp"

namespace gameframe::test {
namespace {

Page next_game_of(const Served& served, Page& page) {
    const std::string id = page.ask("again").text("next");
    return {served.url(), id + page.token().substr(id.size())};
}

TEST_CASE("a series has one next game, which an earlier invitation leads to") {
    const Served served;
    Page host = served.start("tictactoe", {"human", "invite"});
    const std::string invitation = Served::invitation(host, 1);
    CHECK(host.refresh().ask("again").status == 403);
    host.ask("resign");
    CHECK(served.watch(host).ask("again").status == 403);
    Page next = next_game_of(served, host);
    CHECK(next_game_of(served, host).token() == next.token());

    Page guest(served.url(), served.ask("join", {}, invitation).text("token"));
    next.play("a1");
    CHECK(guest.until_turn().state().at("seats").at(1).at("wins") == 1);
}

TEST_CASE("a seat that was lent to a computer is the host's again in the next game, without its win") {
    const Served served;
    Page page = served.start("mastermind:pegs=2,colors=3,secret=12", {"human"});
    page.ask("seat", {{"seat", 1}, {"player", "minimax"}});
    page.until([&page] { return page.over(); });
    Page next = next_game_of(served, page);
    CHECK(next.refresh().on_turn());
    CHECK(next.state().at("earlierGames") == 0);
    CHECK(page.ask("undo").status == 403);
    next.ask("resign");
    CHECK(Record::parse(next.ask("save").text("file")).game == "mastermind:pegs=2,colors=3");
}

TEST_CASE(
    "an invitation is good again only with its key, and a guest who falls silent can be invited again") {
    const Served served({.limits = {.idle = 400ms}});
    Page host = served.start("liars_dice", {"human", "invite"});
    const std::string invitation = Served::invitation(host, 1);
    Page guest(served.url(), served.ask("join", {{"key", "mine"}}, invitation).text("token"));
    CHECK(served.ask("join", {{"key", "mine"}}, invitation).text("token") == guest.token());
    CHECK(served.ask("join", {{"key", "other"}}, invitation).status == 403);

    const auto away = [&host] { return host.state().at("seats").at(1).at("away").as_bool(); };
    guest.ask("state", {{"wait", 200}});
    CHECK(guest.ask("reinvite", {{"seat", 2}}).status == 403);
    host.until(away);
    REQUIRE(host.ask("reinvite", {{"seat", 2}}).status == 200);
    CHECK(served.ask("join", {{"key", "mine"}}, invitation).status == 403);
    CHECK(guest.refresh().state().at("replaced") == true);
    CHECK(guest.state().at("viewer").is_null());
    CHECK(served.join(host, 1).refresh().state().at("viewer") == 2);
}

}  // namespace
}  // namespace gameframe::test
