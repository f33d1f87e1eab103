#include "cli/context.hpp"

#include <algorithm>
#include <iostream>

#include <gameframe/core/fresh_seed.hpp>
#include <gameframe/core/move_reader.hpp>
#include <gameframe/net/outside_players.hpp>
#include <gameframe/players/console/terminal.hpp>
#include <gameframe/plugin/loader.hpp>
#include <gameframe/plugin/standard_players.hpp>
#include <gameframe/support/parallel.hpp>

#include "cli/output.hpp"

namespace gameframe::cli {
namespace {

Seed seed_from(const Arguments& arguments) {
    const auto text = arguments.text("seed");
    if (!text) return fresh_seed();
    const auto number = to_number<std::uint64_t>(trimmed(*text));
    if (!number) throw BadInput("--seed must be a whole number from 0 to 2^64 - 1, not " + quote(*text));
    return Seed(*number);
}

}  // namespace

Context::Context(Arguments arguments)
    : arguments_(std::move(arguments)),
      seed_(seed_from(arguments_)),
      console_(std::cin, json() ? std::cerr : std::cout,
               terminal_settings(json() ? STDERR_FILENO : STDOUT_FILENO)) {
    Registry people;
    add_console_player(people, console_);
    add_engine_player(people);
    RemoteSettings remote{[](const std::string& news) { std::cerr << printable_lines(news) + '\n'; }};
    remote.host = arguments_.text("host").value_or(remote.host);
    add_remote_player(people, remote);
    add_gui_player(people, gui_);
    catalog_.add(people, "gameframe");
    load_default_modules(catalog_);
    for (const std::string& file : arguments_.all("plugin")) load_module(catalog_, file);
    for (const std::string& orphan : catalog_.orphans()) warn(orphan);
}

int Context::threads() const {
    return static_cast<int>(arguments_.integer("threads", {1, max_threads}).value_or(1));
}

GameSetup Context::setup() const {
    return catalog_.set_up(arguments_.operands().at(0), arguments_.text("position"));
}

Game Context::deal(const GameSetup& setup) const {
    Game game = setup.deal(seed_);
    play_moves(*game.board, arguments_.text("moves").value_or(""));
    return game;
}

std::string Context::with_threads(const std::string& player, const GameSetup& setup) const {
    if (!arguments_.has("threads")) return player;
    const std::string count = std::to_string(threads());
    Spec spec = Spec::parse(player);
    const std::vector<Option>& options = catalog_.player(setup.name(), spec.name).options;
    if (std::ranges::find(options, "threads", &Option::name) != options.end())
        spec.values.emplace_back("threads", count);
    return spec.text();
}

std::string Context::computer_player(const std::string& player, const GameSetup& setup) const {
    if (catalog_.player(setup.name(), Spec::parse(player).name).human)
        throw BadInput("this command needs a computer player, such as hard");
    return with_threads(player, setup);
}

}  // namespace gameframe::cli
