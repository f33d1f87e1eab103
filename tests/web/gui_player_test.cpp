#include <future>

#include <gameframe/match/match.hpp>
#include <gameframe/web/gui_player.hpp>

#include "served.hpp"

namespace gameframe::test {
namespace {

/// A Match with a Gui, as a driver sets it up, on a thread of its own.
class GuiGame {
public:
    explicit GuiGame(Configuration configuration) {
        Registry people;
        add_gui_player(people, gui_);
        catalog_.add(people, "test");
        add_games(catalog_);
        referee_ = std::jthread([this, configuration](const std::stop_token& stop) mutable {
            const auto watcher = gui_.apply_interface(configuration);
            const GameSetup setup = catalog_.set_up(configuration.game);
            const Game game = setup.deal(Seed(1));
            const auto players = catalog_.seat_players(configuration.players, setup, game);
            Match match(*game.board, {.seed = Seed(1), .stop = stop});
            if (watcher) match.add_observer(*watcher);
            result_.set_value(match.play());
        });
        const std::string line = announced_.at(0).get_future().get();
        url = line.substr(line.find("http"), line.find('#') - line.find("http"));
        token = line.substr(line.rfind('/') + 1);
    }

    std::string second_token() { return std::string(split(announced_.at(1).get_future().get(), '/').back()); }

    /// Sees the end on the page, and says so as the page does.
    GameResult finish(Page& page) {
        page.until([&page] { return page.state().at("closed").as_bool(); });
        page.ask("state", {{"known", page.state().at("version")}});
        return result_.get_future().get();
    }

    std::string url;
    std::string token;

private:
    std::array<std::promise<std::string>, 2> announced_;
    std::size_t links_ = 0;
    std::promise<GameResult> result_;
    Catalog catalog_;
    Gui gui_{[this](const std::string& line) { announced_.at(links_++).set_value(line); }};
    std::jthread referee_;
};

TEST_CASE("a GUIPlayer moves, undoes, and sees the opponent's last move") {
    GuiGame game({"tictactoe", {"human", "perfect"}, Configuration::Interface::gui, {}});
    Page page(game.url, game.token);
    CHECK(page.ask("games").status == 403);
    page.play("a1");
    REQUIRE(page.until_turn().ask("undo").status == 200);
    page.until_ply(0);
    for (const char* move : {"a1", "b1", "b3"}) page.play(move);  // the last does not block a3
    REQUIRE(page.until_turn().over());

    CHECK(page.refresh().state().at("moves").as_array().back().at("mover") == 2);
    CHECK(game.finish(page).outcome->won(Seat(1)));
}

TEST_CASE("of two people in gui seats, neither can undo or take hints") {
    GuiGame game({"tictactoe", {"gui", "gui"}, Configuration::Interface::console, {}});
    Page first(game.url, game.token);
    Page second(game.url, game.second_token());
    first.play("a1");
    second.play("b1");
    for (const char* request : {"undo", "hint", "analyze"})
        CHECK(first.until_turn().ask(request).status == 403);
    CHECK(first.refresh().ply() == 2);
    first.ask("resign");
    first.until([&first] { return first.state().at("closed").as_bool(); });
    first.ask("state", {{"known", first.state().at("version")}});
    CHECK(game.finish(second).outcome->won(Seat(1)));
}

TEST_CASE("a GUIPlayer's page has no secret until the end") {
    GuiGame game({"mastermind:secret=7654,guesses=1", {"gui"}, Configuration::Interface::console, {}});
    Page page(game.url, game.token);
    CHECK_FALSE(contains(page.ask("state").body, "7654"));
    page.play("1111");
    CHECK(contains(page.ask("state").body, "7654"));
    CHECK(game.finish(page).outcome->value(Seat(0)) == Value::loss);
}

TEST_CASE("with the GUI as interface, a game between computers waits to be watched") {
    GuiGame game({"tictactoe", {"perfect", "perfect"}, Configuration::Interface::gui, {}});
    Page page(game.url, game.token);
    CHECK(page.refresh().ply() < 9);
    page.ask("pace", {{"pace", 0}});
    CHECK(game.finish(page).outcome->value(Seat(0)) == Value::draw);
    CHECK(page.ply() == 9);
}

}  // namespace
}  // namespace gameframe::test
