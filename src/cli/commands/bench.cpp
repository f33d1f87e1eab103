#include "cli/context.hpp"
#include "cli/json.hpp"

namespace gameframe::cli {
namespace {

Status run_bench(Context& context) {
    const Arguments& arguments = context.arguments();
    const Game game = context.deal(context.setup());
    const auto games =
        static_cast<std::uint64_t>(arguments.integer("playouts", {1, 1'000'000'000'000}).value_or(100'000));
    const Random random(context.seed());

    const Stopwatch stopwatch;
    const std::uint64_t plies = arguments.has("via-interface")
                                    ? playouts_via_interface(*game.board, games, random)
                                    : game.searches->playouts(*game.board, games, random);
    const double seconds = stopwatch.seconds();

    if (context.json())
        print_json({{"games", games}, {"plies", plies}, {"seconds", seconds}});
    else
        print(with_commas(games) + " games (" + rate(static_cast<double>(games), seconds) + ") of " +
              with_commas(plies) + " moves (" + rate(static_cast<double>(plies), seconds) + ") in " +
              fixed(seconds, 3) + " s");
    return Status::done;
}

}  // namespace

Command bench_command() {
    return {"bench",
            "GAME",
            1,
            1,
            "Time random games on one thread",
            {{"playouts", "N", "games to play (100000)"},
             {"via-interface", "", "list and push each move through IBoard, and not on the state"},
             position_flag,
             moves_flag,
             seed_flag,
             json_flag},
            "Example:\n  gameframe bench GAME --playouts 10000000",
            run_bench};
}

}  // namespace gameframe::cli
