#include <gameframe/net/guest.hpp>

#include "cli/context.hpp"
#include "cli/json.hpp"

namespace gameframe::cli {
namespace {

Status run_join(Context& context) {
    const std::vector<std::string>& operands = context.arguments().operands();
    Console& console = context.console();
    std::optional<std::string> code = context.arguments().text("code");
    if (!code) code = console.ask(Seat::spectator, "The code that the host was given>");
    if (!code) throw BadInput("the seat needs its code; give --code CODE");

    const std::string player = operands.size() > 1 ? operands[1] : "human";
    const GuestGame game =
        join_game(context.catalog(), {operands.front(), *code, player, context.seed(),
                                      [&console](const std::string& news) { console.say(news); },
                                      context.json() ? nullptr : &console});
    if (context.json())
        print_json({{"moves", json::array(game.moves.begin(), game.moves.end())},
                    {"winners", seats_json(game.board->winners_of(game.result.outcome))},
                    {"position", game.board->position()},
                    {"over", game.result.outcome.has_value()}});
    return Status::done;
}

}  // namespace

Command join_command() {
    return {
        "join",
        "HOST:PORT [PLAYER]",
        1,
        2,
        "Take a remote seat in someone's game",
        {{"code", "CODE", "the seat's code; asked for if it is not given"}, seed_flag, json_flag},
        "The host runs a game with a remote player, which prints the command to join it. You play at this\n"
        "terminal unless you name another player.\n\n"
        "Example:\n  gameframe play GAME human remote --host 0.0.0.0     (the host)\n"
        "  gameframe join HOST:PORT --code CODE                (the guest)",
        run_join};
}

}  // namespace gameframe::cli
