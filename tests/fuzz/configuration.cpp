#include <gameframe/plugin/configuration.hpp>

#include "support.hpp"
#include "targets.hpp"

namespace gameframe::fuzz {

void configuration(std::string_view input) {
    const Configuration read = read_configuration(file_with(input), catalog());
    for (const std::string& warning : read.warnings)
        expect(warning == printable(warning), "a warning cannot command a terminal");
    const GameSetup setup = catalog().set_up(read.game);
    const Game game = setup.deal(Seed());
    const auto players = catalog().seat_players(read.players, setup, game);
    expect(std::ssize(players) == game.board->traits().seats, "every seat has a player");
}

}  // namespace gameframe::fuzz
