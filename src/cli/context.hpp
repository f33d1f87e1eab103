#pragma once

#include <optional>
#include <string>

#include <gameframe/players/console/console.hpp>
#include <gameframe/plugin/catalog.hpp>
#include <gameframe/web/gui_player.hpp>

#include "cli/command.hpp"

namespace gameframe::cli {

/// What every command works with: its arguments, the loaded modules and the terminal.
class Context {
public:
    explicit Context(Arguments arguments);

    const Arguments& arguments() const { return arguments_; }
    const Catalog& catalog() const { return catalog_; }
    /// For people. With --json it writes to standard error.
    Console& console() { return console_; }
    Gui& gui() { return gui_; }

    bool json() const { return arguments_.has("json"); }
    /// From --seed, or else fresh; the same on each call.
    Seed seed() const { return seed_; }
    int threads() const;

    /// The game that the first operand names, with --position.
    GameSetup setup() const;
    /// Deals it with `seed()`, and plays --moves.
    Game deal(const GameSetup& setup) const;
    /// The PLAYER text with --threads added, if that was given and the player has such an option.
    std::string with_threads(const std::string& player, const GameSetup& setup) const;
    /// The same for a command that has no use for a person. @throws BadInput if the text names one.
    std::string computer_player(const std::string& player, const GameSetup& setup) const;

private:
    Arguments arguments_;
    Seed seed_;
    Console console_;
    Catalog catalog_;
    Gui gui_{[this](const std::string& line) { console_.say(line); },
             {.host = arguments_.text("host").value_or(WebSettings().host)}};
};

}  // namespace gameframe::cli
