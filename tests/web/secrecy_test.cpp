#include "served.hpp"

namespace gameframe::test {
namespace {

/// Every byte that a page can draw from the server, headers and refusals too.
std::string everything_for(Page& page) {
    std::string bytes;
    const auto add = [&](const std::string& name, const json::object& body) {
        const Answer answer = page.ask(name, body);
        bytes += answer.headers + answer.body;
    };
    page.refresh();
    add("state", {});
    for (std::int64_t ply = 0; ply <= page.ply() + 1; ++ply) add("view", {{"ply", ply}});
    for (const char* draft : {"", "12", "?"}) add("view", {{"draft", draft}});
    add("move", {{"move", "9x9"}});
    add("save", {});
    return bytes;
}

TEST_CASE("what a code breaker is sent does not depend on the secret") {
    const auto transcript = [](const std::string& secret, Seed seed) {
        const Served served({.seed = seed});
        Page page = served.start("mastermind:pegs=3,colors=5,secret=" + secret, {"human"});
        Page watcher = served.watch(page);
        page.play("112");
        return everything_for(page) + page.ask("hint").body + everything_for(watcher);
    };
    CHECK(transcript("134", Seed(1)) == transcript("532", Seed(2)));  // one black button each
    CHECK(transcript("134", Seed(1)) != transcript("345", Seed(1)));
}

TEST_CASE("what a seat is sent in Liar's dice depends on its own dice alone") {
    struct Transcript {
        std::string host, guest, watcher;
    };
    const auto transcript = [](Seed seed) {
        const Served served({.seed = seed});
        Page host = served.start("liars_dice", {"human", "invite"});
        Page guest = served.join(host, 1);
        Page watcher = served.watch(host);
        host.play("1x2");
        guest.play("2x3");
        CHECK(host.until_turn().ask("hint").status == 403);
        return Transcript{everything_for(host), everything_for(guest), everything_for(watcher)};
    };
    Catalog catalog;
    add_games(catalog);
    const auto position = [&catalog](Seed seed, Seat seat) {
        return catalog.set_up("liars_dice").deal(seed).board->seen_by(seat)->position();
    };
    const auto seed_alike_for = [&](Seat seat) {
        std::uint64_t seed = 1;
        while (position(Seed(seed), seat) != position(Seed(0), seat) ||
               position(Seed(seed), opponent(seat)) == position(Seed(0), opponent(seat)))
            ++seed;
        return Seed(seed);
    };

    const Transcript first = transcript(Seed(0));
    const Transcript same_host = transcript(seed_alike_for(Seat(0)));
    const Transcript same_guest = transcript(seed_alike_for(Seat(1)));
    CHECK(first.host == same_host.host);
    CHECK(first.guest != same_host.guest);
    CHECK(first.guest == same_guest.guest);
    CHECK(first.watcher == same_host.watcher);
    CHECK(first.watcher == same_guest.watcher);
}

TEST_CASE("a host has no way to a guest's seat or secrets") {
    const Served served;
    Page host = served.start("liars_dice", {"human", "invite"});
    const std::string invitation = Served::invitation(host, 1);
    CHECK(served.ask("state", {}, invitation).status == 403);
    CHECK(served.watch(host).ask("links").object().at("invitations") == json::parse(R"(["",""])"));

    Page guest = served.join(host, 1);
    CHECK(guest.token() != invitation);
    CHECK(served.ask("join", {}, invitation).status == 403);
    CHECK_FALSE(contains(host.ask("links").body, guest.token()));
    host.play("1x2");
    guest.refresh();
    for (const char* request : {"undo", "save", "analyze", "seat", "reinvite"})
        CHECK(host.ask(request, {{"seat", 2}, {"player", "human"}}).status == 403);
    CHECK(guest.refresh().ask("pace", {{"paused", true}}).status == 403);

    CHECK(served.try_start("liars_dice", {"human", "invite"}, {{"position", "111,222/-/1"}}).status == 400);
    Page alone = served.start("liars_dice", {"human", "human"});
    CHECK(alone.ask("seat", {{"seat", 2}, {"player", "invite"}}).status == 403);
}

TEST_CASE("a server with a seed repeats only its first hands, which tell nothing of later ones") {
    const auto deals = [] {
        const Served served({.seed = Seed(5)});
        std::vector<json::value> views;
        while (views.size() < 5)
            views.push_back(
                served.start("liars_dice:dice=8", {"human", "random"}).refresh().state().at("view"));
        return views;
    };
    const auto views = deals();
    CHECK(std::ranges::count(views, views[0]) < std::ssize(views));
    const auto again = deals();
    CHECK(views[0] == again[0]);
    CHECK(views != again);
}

TEST_CASE("no one but a lone host gets the seed of the dice to come") {
    const Served served;
    Page shared = served.start("pig", {"human", "invite"});
    CHECK(shared.ask("save").status == 403);
    Page alone = served.start("pig", {"human", "random"});
    CHECK(served.watch(alone).ask("save").status == 403);
    CHECK(alone.ask("save").status == 200);
}

}  // namespace
}  // namespace gameframe::test
