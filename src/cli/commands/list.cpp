#include "cli/context.hpp"
#include "cli/json.hpp"

namespace gameframe::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

json::array options_json(const std::vector<Option>& options) {
    json::array list;
    for (const Option& option : options) {
        json::object item{{"name", option.name}, {"help", option.help}};
        if (option.fallback) item["default"] = *option.fallback;
        if (option.range) item["min"] = option.range->low, item["max"] = option.range->high;
        list.push_back(item);
    }
    return list;
}

json::object game_json(const Catalog& catalog, const GameEntry& game) {
    json::array players;
    for (const PlayerEntry* player : catalog.players(game.name))
        players.push_back(json::object{{"name", player->name},
                                       {"summary", player->summary},
                                       {"options", options_json(player->options)}});
    json::array evaluators;
    for (const EvaluatorEntry* evaluator : catalog.evaluators(game.name))
        evaluators.push_back(json::object{{"name", evaluator->name},
                                          {"summary", evaluator->summary},
                                          {"default", evaluator == catalog.default_evaluator(game.name)}});
    return {{"name", game.name},       {"title", game.title},
            {"summary", game.summary}, {"options", options_json(game.options)},
            {"players", players},      {"evaluators", evaluators}};
}

std::vector<std::string> option_row(const Option& option) {
    std::string help = option.help;
    if (option.range && option.range->high < 1'000'000)
        help += ", " + std::to_string(option.range->low) + " to " + std::to_string(option.range->high);
    return {"  " + option.name + (option.fallback ? '=' + *option.fallback : ""), help};
}

void print_section(const std::string& title, const Rows& rows) {
    if (!rows.empty()) print('\n' + title + ":\n" + table(rows, "lll"));
}

void print_game(const Catalog& catalog, const GameEntry& game) {
    print(game.title + ": " + game.summary);
    Rows options;
    for (const Option& option : game.options) options.push_back(option_row(option));
    print_section("Options", options);

    // Many players take the same options, so each set is listed once.
    Rows players;
    std::map<Rows, std::vector<std::string>> takers;
    for (const PlayerEntry* player : catalog.players(game.name)) {
        players.push_back({"  " + player->name, player->summary});
        Rows rows;
        for (const Option& option : player->options) rows.push_back(option_row(option));
        takers[rows].push_back(player->name);
    }
    print_section("Players", players);
    for (const auto& [rows, names] : takers) print_section("Options of " + joined(names, ", "), rows);

    Rows evaluators;
    for (const EvaluatorEntry* evaluator : catalog.evaluators(game.name))
        evaluators.push_back(
            {"  " + evaluator->name,
             evaluator->summary + (evaluator == catalog.default_evaluator(game.name) ? " (default)" : "")});
    print_section("Evaluators", evaluators);
}

Status run_list(Context& context) {
    const Catalog& catalog = context.catalog();
    const bool one = !context.arguments().operands().empty();
    const std::vector games = one ? std::vector{&catalog.game(context.setup().name())} : catalog.games();
    if (context.json()) {
        json::array list;
        for (const GameEntry* game : games) list.push_back(game_json(catalog, *game));
        print_json({{"games", list}});
    } else if (one) {
        print_game(catalog, *games.front());
    } else if (games.empty()) {
        print("No game is loaded; give a module with --plugin FILE.");
    } else {
        Rows rows;
        for (const GameEntry* game : games) rows.push_back({game->name, game->title, game->summary});
        print(table(rows, "lll"));
    }
    return Status::done;
}

}  // namespace

Command list_command() {
    return {"list",
            "[GAME]",
            0,
            1,
            "List the games, or one game's options, players and evaluators",
            {json_flag},
            "Examples:\n  gameframe list\n  gameframe list GAME",
            run_list};
}

}  // namespace gameframe::cli
