#include <limits>

#include <gameframe/match/weights.hpp>
#include <gameframe/players/console_player.hpp>
#include <gameframe/players/levels.hpp>
#include <gameframe/players/perfect_player.hpp>
#include <gameframe/players/random_player.hpp>
#include <gameframe/plugin/spec.hpp>
#include <gameframe/plugin/standard_players.hpp>
#include <gameframe/search/parallel.hpp>

namespace gameframe {
namespace {

std::vector<Option> search_options() {
    std::vector<Option> options = limit_options();
    options.insert(options.end(), {
                                      Option::integer("threads", 1, {1, max_threads}, "threads to search on"),
                                      {"memory", "the most memory to use", "256MB"},
                                      {"evaluator", "one of the game's evaluators, or none"},
                                      {.name = "weights",
                                       .help = "a file of weights for the evaluator, as tune writes",
                                       .names_file = true},
                                  });
    return options;
}

/// The limits on nodes and time.
Limits effort_from(const Options& options) {
    Limits limits;
    if (options.given("nodes")) limits.nodes = options.integer<std::uint64_t>("nodes");
    if (const auto time = options.text("time"))
        limits.time = parse_duration(*time, options.owner() + ": time");
    return limits;
}

std::shared_ptr<const IEvaluator> evaluator_from(const PlayerRequest& request, const std::string& usual) {
    const auto name = request.options.text("evaluator");
    const auto file = request.options.text("weights");
    if (!file) return request.evaluator(name.value_or(usual));
    const Weights weights = Weights::read(*file);
    if (weights.game != request.game)
        throw BadInput(quote(*file) + " holds weights for " + quote(weights.game) +
                       "; tune this game for its own");
    return weights.applied_to(request.evaluator(name.value_or(weights.evaluator)).get());
}

SearchSettings settings_from(const PlayerRequest& request, const std::string& usual_evaluator = "") {
    const Options& options = request.options;
    return {evaluator_from(request, usual_evaluator), options.integer("threads"),
            parse_bytes(options.text("memory").value_or(""), options.owner() + ": memory")};
}

PlayerEntry level_entry(Level level, std::string summary) {
    return {"", to_string(level), std::move(summary), search_options(),
            [level](const PlayerRequest& request) {
                return std::make_unique<LevelPlayer>(request.searches, request.board, level,
                                                     limits_from(request.options), settings_from(request));
            }};
}

PlayerEntry perfect_entry() {
    return {"",
            "perfect",
            "Plays a move that the exact solver proves best, however long that takes",
            {Option::integer("nodes", std::nullopt, {1, std::numeric_limits<std::int64_t>::max()},
                             "positions to visit before it settles for an unproven move"),
             {"time", "time before it settles for an unproven move, such as 10s"},
             Option::integer("threads", 1, {1, max_threads}, "threads to search on"),
             {"memory", "the most memory to use", "1GB"}},
            [](const PlayerRequest& request) {
                const Options& options = request.options;
                return std::make_unique<PerfectPlayer>(
                    request.searches, request.board, effort_from(options), options.integer("threads"),
                    parse_bytes(options.text("memory").value_or(""), options.owner() + ": memory"));
            }};
}

}  // namespace

std::vector<Option> limit_options() {
    return {
        Option::integer("depth", std::nullopt, {1, 1'000'000}, "moves to look ahead"),
        Option::integer("nodes", std::nullopt, {1, std::numeric_limits<std::int64_t>::max()},
                        "positions to visit, or simulations to run"),
        {"time", "time for a move, such as 200ms; under a second if no limit is given"},
    };
}

Limits limits_from(const Options& options) {
    Limits limits = effort_from(options);
    if (options.given("depth")) limits.depth = Depth(options.integer("depth"));
    return limits;
}

void add_standard_players(Registry& registry) {
    registry.add_player({"", "random", "Plays any legal move", {}, [](const PlayerRequest&) {
                             return std::make_unique<RandomPlayer>();
                         }});

    registry.add_player({"", "alphabeta", "Alpha-beta search, with the game's default evaluator",
                         search_options(), [](const PlayerRequest& request) {
                             return std::make_unique<MinMaxAlphaBetaPlayer>(request.searches, request.board,
                                                                            limits_from(request.options),
                                                                            settings_from(request));
                         }});

    registry.add_player({"", "mcts",
                         "Monte Carlo tree search, with random playouts unless given an evaluator",
                         search_options(), [](const PlayerRequest& request) {
                             return std::make_unique<MctsPlayer>(request.searches, request.board,
                                                                 limits_from(request.options),
                                                                 settings_from(request, "none"));
                         }});

    registry.add_player(perfect_entry());

    registry.add_player(level_entry(Level::easy, "Looks only at its own next move, and often slips"));
    registry.add_player(level_entry(Level::medium, "Thinks a little, and sometimes slips"));
    registry.add_player(level_entry(Level::hard, "Thinks for a second, with the search that suits the game"));

    registry.add_alias("RandomPlayer", "random");
    registry.add_alias("MinMaxAlphaBetaPlayer", "alphabeta");
    registry.add_alias("edu.lhup.ai.Evaluator", "none");
}

void add_console_player(Registry& registry, Console& console) {
    const auto make = [&console](const PlayerRequest& request) {
        return std::make_unique<ConsolePlayer>(console, [player = request.player] { return player("hard"); });
    };
    registry.add_player(
        {.game = "", .name = "human", .summary = "You, at this terminal", .make = make, .human = true});
    registry.add_alias("ConsolePlayer", "human");
}

}  // namespace gameframe
