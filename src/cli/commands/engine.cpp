#include <iostream>

#include <gameframe/net/ugi_engine.hpp>

#include "cli/context.hpp"

namespace gameframe::cli {
namespace {

Status run_engine(Context& context) {
    const std::vector<std::string>& operands = context.arguments().operands();
    const std::string player =
        context.computer_player(operands.size() > 1 ? operands[1] : "hard", context.setup());
    // Two engines must agree on what startpos is.
    const Seed deal = context.arguments().has("seed") ? context.seed() : Seed();
    run_ugi_engine(std::cin, std::cout, context.catalog(),
                   {operands.front(), player, deal, context.seed().derive(0)});
    return Status::done;
}

}  // namespace

Command engine_command() {
    return {"engine",
            "GAME [PLAYER]",
            1,
            2,
            "Be a UGI or UCI engine, on standard input and output",
            {seed_flag, threads_flag},
            "The player is hard unless you name one. To play against another program, give the player\n"
            "engine:cmd=PROGRAM to play or match.\n\n"
            "Example:\n  printf 'position startpos\\ngo movetime 200\\n' | gameframe engine GAME",
            run_engine};
}

}  // namespace gameframe::cli
