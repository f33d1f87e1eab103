#include <algorithm>

#include <gameframe/match/match.hpp>
#include <gameframe/plugin/configuration.hpp>

#include "cli/context.hpp"
#include "cli/json.hpp"

namespace gameframe::cli {
namespace {

/// The game and the players that the user asked for.
struct Lineup {
    std::string game;
    std::vector<std::string> players;
    Origin origin;
};

Lineup lineup_from(const Context& context) {
    const std::vector<std::string>& operands = context.arguments().operands();
    const auto file = context.arguments().text("config");
    if (file && !operands.empty()) throw BadInput("--config names the game and the players; give no others");
    if (!file && operands.empty())
        throw BadInput("name a game, as in 'gameframe play flip', or give --config FILE");
    if (!file) return {operands.front(), {operands.begin() + 1, operands.end()}, Origin::command_line};

    const Configuration configuration = read_configuration(*file, context.catalog());
    for (const std::string& warning : configuration.warnings) warn(*file + ": " + warning);
    return {configuration.game, configuration.players, Origin::data};
}

Status run_play(Context& context) {
    Lineup lineup = lineup_from(context);
    const GameSetup setup = context.catalog().set_up(lineup.game, context.arguments().text("position"));
    const Game game = context.deal(setup);
    IBoard& board = *game.board;

    while (lineup.origin == Origin::command_line && std::ssize(lineup.players) < board.traits().seats)
        lineup.players.emplace_back(lineup.players.empty() ? "human" : "medium");
    for (std::string& player : lineup.players) player = context.with_threads(player, setup);
    const auto players = context.catalog().seat_players(lineup.players, setup, game, lineup.origin);

    Match match(board, {.seed = context.seed()});
    if (!context.json()) {
        const auto at_console = [](const std::string& player) { return Spec::parse(player).name == "human"; };
        if (std::ranges::none_of(lineup.players, at_console)) context.console().show_every_position();
        match.add_observer(context.console());
    }
    const GameResult result = match.play();

    if (context.json())
        print_json({{"moves", moves_json(board.history())},
                    {"winners", seats_json(board.winners_of(result.outcome))},
                    {"position", board.seen_by(Seat::spectator)->position()},
                    {"over", result.outcome.has_value()}});
    return Status::done;
}

}  // namespace

Command play_command() {
    return {"play",
            "GAME [PLAYER...]",
            0,
            any_number,
            "Play one game",
            {{"config", "FILE", "take the game and the players from a PlayGameConfig.xml"},
             position_flag,
             moves_flag,
             seed_flag,
             threads_flag,
             json_flag},
            "Players are given in seat order. By default you take seat 1, and medium takes the others.\n"
            "'gameframe list GAME' names them all. During the game, type help.\n\n"
            "Examples:\n  gameframe play flip\n  gameframe play tictactoe hard human\n"
            "  gameframe play flip:dice=4 alphabeta:depth=6 random --seed 7",
            run_play};
}

}  // namespace gameframe::cli
