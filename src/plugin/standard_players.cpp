#include <algorithm>

#include <gameframe/match/weights.hpp>
#include <gameframe/players/console_player.hpp>
#include <gameframe/players/levels.hpp>
#include <gameframe/players/perfect_player.hpp>
#include <gameframe/players/random_player.hpp>
#include <gameframe/plugin/search_options.hpp>
#include <gameframe/plugin/standard_players.hpp>
#include <gameframe/search/retrograde.hpp>

#include "equilibrium/players.hpp"

namespace gameframe {
namespace {

std::shared_ptr<const IEvaluator> evaluator_from(const PlayerRequest& request, const std::string& usual) {
    const auto name = request.options.text("evaluator");
    const auto file = request.options.text("weights");
    if (!file) return request.evaluator(name.value_or(usual));
    if (std::shared_ptr<const IEvaluator> model = request.model(*file)) {
        if (name)
            throw BadInput(quote(*file) +
                           " is a model, which is an evaluator itself; drop the option evaluator");
        return model;
    }
    const Weights weights = Weights::read(*file);
    if (weights.game != request.game)
        throw BadInput(quote(*file) + " holds weights for " + quote(weights.game) +
                       "; tune this game for its own");
    return weights.applied_to(request.evaluator(name.value_or(weights.evaluator)).get());
}

SearchSettings settings_from(const PlayerRequest& request, const std::string& usual_evaluator = "") {
    return {evaluator_from(request, usual_evaluator), request.options.integer("threads"), request.memory()};
}

PlayerEntry level_entry(Level level, std::string summary) {
    return {"", to_string(level), std::move(summary), search_options(),
            [level](const PlayerRequest& request) {
                return std::make_unique<LevelPlayer>(request.searches, request.board, level, request.limits(),
                                                     settings_from(request));
            }};
}

PlayerEntry alpha_beta_entry() {
    std::vector<Option> options = search_options();
    options.push_back(
        Option::integer("selective", 0, {0, 1}, "1 to follow the likely lines further, as hard does"));
    return {"", "alphabeta", "Alpha-beta search, with the game's default evaluator", std::move(options),
            [](const PlayerRequest& request) {
                SearchSettings settings = settings_from(request);
                settings.selective = request.options.integer("selective") == 1;
                return std::make_unique<MinMaxAlphaBetaPlayer>(request.searches, request.board,
                                                               request.limits(), settings);
            }};
}

/// For a game with nothing hidden.
std::unique_ptr<IPlayer> exact_player(const PlayerRequest& request) {
    auto solver = choose_solver(request.searches, request.board, request.memory());
    std::unique_ptr<IPlayer> understudy;
    if (!has_verdicts(request.board)) {
        SearchSettings settings{request.evaluator(""), request.options.integer("threads")};
        settings.memory = std::min(settings.memory, request.memory());
        understudy =
            std::make_unique<LevelPlayer>(request.searches, request.board, Level::hard, Limits(), settings);
    }
    return std::make_unique<PerfectPlayer>(std::move(solver), std::move(understudy), request.board,
                                           request.limits(), request.options.integer("threads"));
}

PlayerEntry perfect_entry(const std::shared_ptr<cfr::Studies>& studies) {
    const auto make = [studies](const PlayerRequest& request) {
        if (has_rivals_with_secrets(request.board)) return cfr::make_perfect_player(request, *studies);
        if (request.options.given("strategy"))
            throw BadInput("a strategy is for a game in which rivals keep secrets; leave it out");
        return exact_player(request);
    };
    return {
        "",
        "perfect",
        "Plays a move that the solver finds best, or with secrets an equilibrium, however long that takes",
        {nodes_option(),
         time_option(),
         threads_option(),
         memory_option("1GB"),
         {.name = "strategy", .help = "with secrets, a file that solve --out wrote", .names_file = true}},
        make};
}

PlayerEntry hard_entry(const std::shared_ptr<cfr::Studies>& studies) {
    PlayerEntry entry = level_entry(Level::hard, "Thinks for a second, with the search that suits the game");
    entry.make = [studies, searcher = entry.make](const PlayerRequest& request) {
        return cfr::make_hard_player(request, *studies, searcher(request));
    };
    return entry;
}

}  // namespace

void add_standard_players(Registry& registry) {
    registry.add_player({"", "random", "Plays any legal move", {}, [](const PlayerRequest&) {
                             return std::make_unique<RandomPlayer>();
                         }});

    registry.add_player(alpha_beta_entry());

    registry.add_player(
        {"", "mcts", "Monte Carlo tree search, with random playouts unless given an evaluator",
         search_options(), [](const PlayerRequest& request) {
             return std::make_unique<MctsPlayer>(request.searches, request.board, request.limits(),
                                                 settings_from(request, "none"));
         }});

    const auto studies = std::make_shared<cfr::Studies>();
    registry.add_player(perfect_entry(studies));

    registry.add_player(level_entry(Level::easy, "Looks only at its own next move, and often slips"));
    registry.add_player(level_entry(Level::medium, "Thinks a little, and sometimes slips"));
    registry.add_player(hard_entry(studies));

    registry.add_alias("RandomPlayer", "random");
    registry.add_alias("MinMaxAlphaBetaPlayer", "alphabeta");
    registry.add_alias("edu.lhup.ai.Evaluator", "none");
}

void add_console_player(Registry& registry, Console& console) {
    const auto make = [&console](const PlayerRequest& request) {
        return std::make_unique<ConsolePlayer>(
            console, [player = request.player] { return player("hard"); }, &request.searches);
    };
    registry.add_player(
        {.game = "", .name = "human", .summary = "You, at this terminal", .make = make, .human = true});
    registry.add_alias("ConsolePlayer", "human");
}

}  // namespace gameframe
