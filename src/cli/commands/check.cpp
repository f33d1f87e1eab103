#include <gameframe/testing/check.hpp>

#include "cli/context.hpp"
#include "cli/json.hpp"

namespace gameframe::cli {
namespace {

json::object check_json(const CheckReport& report) {
    json::array failures;
    for (const CheckFailure& failure : report.failures)
        failures.push_back(json::object{{"kind", failure.kind},
                                        {"message", failure.message},
                                        {"seed", failure.deal.value()},
                                        {"moves", json::array(failure.moves.begin(), failure.moves.end())}});
    return {{"ok", report.ok()},
            {"failures", failures},
            {"capabilities", json::array(report.capabilities.begin(), report.capabilities.end())},
            {"remarks", json::array(report.remarks.begin(), report.remarks.end())},
            {"positions", report.positions},
            {"solved", report.solved},
            {"players", json::array(report.players.begin(), report.players.end())}};
}

/// Without its default evaluator, a game loses the levels.
void check_default_evaluator(const Context& context, const GameSetup& setup, Seed seed, CheckReport& report) {
    try {
        context.catalog().make_evaluator("", setup.name(), *setup.deal(seed).board);
    } catch (const Unsupported& error) {
        report.failures.push_back({"evaluator", error.what(), seed, {}});
    }
}

/// Every computer player that the game has, but for those that cannot be built without options.
std::vector<CheckedPlayer> players_of(const Catalog& catalog, const GameSetup& setup) {
    std::vector<CheckedPlayer> players;
    for (const PlayerEntry* entry : catalog.players(setup.name())) {
        if (entry->human || entry->command_line_only) continue;
        players.push_back({entry->name, [&catalog, &setup, entry](const Game& game) {
                               try {
                                   return catalog.make_player(entry->name, setup, game);
                               } catch (const BadInput& error) {
                                   throw Unsupported(error.what());
                               }
                           }});
    }
    return players;
}

Status run_check(Context& context) {
    const GameSetup setup = context.setup();
    CheckSettings settings{.players = players_of(context.catalog(), setup)};
    if (context.arguments().has("seed")) settings.seed = context.seed();
    settings.positions = static_cast<int>(
        context.arguments().integer("positions", {1, 10'000'000}).value_or(settings.positions));
    CheckReport report = check_game([&setup](Seed seed) { return setup.deal(seed); }, settings);
    if (report.ok()) check_default_evaluator(context, setup, settings.seed, report);

    if (context.json()) {
        print_json(check_json(report));
    } else {
        print(setup.text() + " has: " + joined(report.capabilities, ", "));
        print("Inspected " + with_commas(static_cast<std::uint64_t>(report.positions)) +
              " positions, and solved " + with_commas(static_cast<std::uint64_t>(report.solved)) +
              " of them with and without hints.");
        if (!report.players.empty()) print("These played it: " + joined(report.players, ", ") + '.');
        for (const std::string& remark : report.remarks) print("Remark: " + remark + '.');
        print(report.ok() ? "No fault found."
                          : '\n' + report.text() +
                                "\nTo see a position, give its --seed and --moves to: gameframe show " +
                                setup.text());
    }
    return report.ok() ? Status::done : Status::failed;
}

}  // namespace

Command check_command() {
    return {"check",
            "GAME",
            1,
            1,
            "Look for bugs in a game's rules, board and hints",
            {{"positions", "N", "about how many positions to inspect (3000)"},
             position_flag,
             seed_flag,
             json_flag},
            "Each fault comes with the shortest move list found that shows it. The exit status is 1 if there "
            "is one.\n\n"
            "Example:\n  gameframe check mygame --plugin build/mygame.so",
            run_check};
}

}  // namespace gameframe::cli
