#include <gameframe/match/match.hpp>

#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"

namespace gameframe::cli {
namespace {

struct Tally {
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;

    void add(Value value) { ++(value == Value::win ? wins : value == Value::draw ? draws : losses); }
};

Status run_match(Context& context) {
    const GameSetup setup = context.setup();
    const std::vector<std::string> names(context.arguments().operands().begin() + 1,
                                         context.arguments().operands().end());
    const auto games = static_cast<std::uint64_t>(
        context.arguments().integer("games", {1, 1'000'000'000'000}).value_or(100));
    const auto players =
        context.catalog().seat_players(names, setup, context.deal(setup), Origin::command_line);
    const std::size_t seats = players.size();

    const Stopwatch stopwatch;
    std::vector<Tally> tallies(seats);
    std::uint64_t played = 0;
    for (; played < games; ++played) {
        const Seed seed = context.seed().derive(played / seats);
        const Game game = setup.deal(seed);
        Players seated;
        for (std::size_t seat = 0; seat < seats; ++seat)
            seated.push_back(players[(seat + played) % seats].get());
        game.board->set_players(seated);
        const auto outcome = Match(*game.board, {.seed = seed, .stop = interrupt_token()}).play().outcome;
        if (!outcome) break;
        for (std::size_t seat = 0; seat < seats; ++seat)
            tallies[(seat + played) % seats].add(outcome->value(Seat(static_cast<int>(seat))));
    }

    json::array standings;
    std::vector<std::vector<std::string>> rows{{"player", "wins", "draws", "losses"}};
    for (std::size_t player = 0; player < seats; ++player) {
        const auto [wins, draws, losses] = tallies[player];
        standings.push_back(
            json::object{{"name", names[player]}, {"wins", wins}, {"draws", draws}, {"losses", losses}});
        rows.push_back({names[player], with_commas(wins), with_commas(draws), with_commas(losses)});
    }
    if (context.json())
        print_json({{"games", played}, {"players", standings}, {"seconds", stopwatch.seconds()}});
    else
        print(table(rows, "lrrr"));
    return Status::done;
}

}  // namespace

Command match_command() {
    return {"match",
            "GAME PLAYER...",
            2,
            any_number,
            "Play many games, and count the results",
            {{"games", "N", "games to play (100)"}, position_flag, seed_flag, json_flag},
            "The seats rotate over the same deals.\n\nExample:\n  gameframe match flip alphabeta:depth=6 "
            "random --games 200",
            run_match};
}

}  // namespace gameframe::cli
