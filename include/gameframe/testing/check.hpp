#pragma once

#include <concepts>
#include <functional>
#include <memory>

#include <gameframe/plugin/game.hpp>
#include <gameframe/testing/checker.hpp>
#include <gameframe/testing/player_check.hpp>

namespace gameframe {

struct CheckSettings {
    Seed seed{1};
    int positions = 3000;  ///< About how many to inspect.
    std::vector<CheckedPlayer> players = checking::standard_players();
};

/// The conformance check: looks for the bugs that games' rules, boards and hints tend to have.
/// `deal` sets a game up from a seed, and may return a board by value.
inline CheckReport check_game(const std::function<Game(Seed)>& deal, const CheckSettings& settings = {}) {
    const Game game = deal(settings.seed);
    checking::Checker checker([&deal](Seed seed) { return deal(seed).board; }, *game.probe, *game.searches);
    CheckReport report = checker.run(settings.seed, settings.positions);
    for (const CheckedPlayer& player : settings.players)
        if (report.ok()) checking::check_player(player, deal(settings.seed), settings.seed, report);

    const Traits traits = game.board->traits();
    report.capabilities.push_back(std::to_string(traits.seats) + (traits.seats == 1 ? " seat" : " seats"));
    if (game.board->teams().has_partners()) report.capabilities.emplace_back("teams");
    if (traits.chance) report.capabilities.emplace_back("chance");
    if (traits.hidden) report.capabilities.emplace_back("hidden information");
    if (traits.scored) report.capabilities.emplace_back("margins");
    const std::string hooks = game.probe->hooks();
    for (const std::string_view hook : words(hooks)) report.capabilities.emplace_back(hook);
    return report;
}

/// The same for a game that always starts from `board`. In a test:
/// `const auto report = check_game(make_board<NimBoard>()); CHECK_MESSAGE(report.ok(), report.text());`
template <std::derived_from<IBoard> Board>
CheckReport check_game(const Board& board, const CheckSettings& settings = {}) {
    return check_game([&board](Seed) { return Game(board); }, settings);
}

}  // namespace gameframe
