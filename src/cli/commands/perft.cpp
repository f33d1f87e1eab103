#include "cli/context.hpp"
#include "cli/json.hpp"

namespace gameframe::cli {
namespace {

Status run_perft(Context& context) {
    const Game game = context.deal(context.setup());
    const Option::Range depths{1, max_perft_depth.plies()};
    const Depth depth(static_cast<int>(depths.parse(context.arguments().operands()[1], "DEPTH")));

    const Stopwatch stopwatch;
    const std::vector<std::uint64_t> counts = game.searches->perft(*game.board, depth);
    const double seconds = stopwatch.seconds();

    if (context.json()) {
        print_json({{"counts", json::array(counts.begin(), counts.end())}, {"seconds", seconds}});
        return Status::done;
    }
    std::vector<std::vector<std::string>> rows{{"depth", "sequences"}};
    double total = 0;
    for (const std::uint64_t count : counts) {
        rows.push_back({std::to_string(rows.size()), with_commas(count)});
        total += static_cast<double>(count);
    }
    print(table(rows, "rr") + '\n' + fixed(seconds, 3) + " s, " + rate(total, seconds));
    return Status::done;
}

}  // namespace

Command perft_command() {
    return {"perft",
            "GAME DEPTH",
            2,
            2,
            "Count the move sequences of each length, to test a game's rules",
            {position_flag, moves_flag, seed_flag, json_flag},
            "Chance outcomes count as moves.\n\nExample:\n  gameframe perft GAME 9",
            run_perft};
}

}  // namespace gameframe::cli
