// Plays whatever a configuration file says.

#include <iostream>

#include <gameframe/match/match.hpp>
#include <gameframe/players/console/terminal.hpp>
#include <gameframe/plugin/configuration.hpp>
#include <gameframe/plugin/loader.hpp>
#include <gameframe/plugin/standard_players.hpp>
#include <gameframe/web/gui_player.hpp>

using namespace gameframe;

int main(int argc, char** argv) try {
    const std::string file = argc > 1 ? argv[1] : "PlayGameConfig.xml";
    if (argc > 2 || file == "--help" || file == "-h") {
        std::cout << "Usage: play_game [PlayGameConfig.xml]\nPlays the game that the file describes.\n";
        return argc > 2 ? 2 : 0;
    }

    Console console(std::cin, std::cout, terminal_settings());
    Catalog catalog;
    Gui gui([&console](const std::string& line) { console.say(line); });
    Registry people;
    add_console_player(people, console);
    add_gui_player(people, gui);
    catalog.add(people, "play_game");
    load_default_modules(catalog);

    Configuration configuration = read_configuration(file, catalog);
    for (const std::string& warning : configuration.warnings)
        std::cerr << "play_game: warning: " << warning << '\n';
    const auto watcher = gui.apply_interface(configuration);

    const Seed seed = fresh_seed();
    const GameSetup setup = catalog.set_up(configuration.game);
    const Game game = setup.deal(seed);
    const auto players = catalog.seat_players(configuration.players, setup, game);

    Match match(*game.board, {.seed = seed});
    match.add_observer(console);
    if (watcher) match.add_observer(*watcher);
    match.play();
    if (!std::cout) throw Error("cannot write to standard output; is the disk full?");
    return 0;
} catch (const std::exception& error) {
    std::cerr << "play_game: " << gameframe::printable_lines(error.what()) << '\n';
    return dynamic_cast<const BadInput*>(&error) != nullptr ? 2 : 1;
}
