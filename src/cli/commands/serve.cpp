#include <cstdlib>
#include <filesystem>

#include <gameframe/support/alarm.hpp>
#include <gameframe/web/server.hpp>

#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/output.hpp"

namespace gameframe::cli {
namespace {

std::filesystem::path store_of(const Arguments& arguments) {
    if (const auto given = arguments.text("store")) {
        if (trimmed(*given).empty()) throw BadInput("--store is empty; give a file, or none");
        return lower_case(trimmed(*given)) == "none" ? "" : *given;
    }
    const auto folder = [](const char* variable) {
        const char* value = std::getenv(variable);
        return std::filesystem::path(value != nullptr ? value : "");
    };
    std::filesystem::path state = folder("XDG_STATE_HOME");
    if (!state.is_absolute()) state = folder("HOME") / ".local/state";
    if (!state.is_absolute()) throw BadInput("HOME is not set; name a file for the games with --store");
    return state / "gameframe/games.sqlite";
}

Status run_serve(Context& context) {
    const Arguments& arguments = context.arguments();
    WebSettings settings;
    settings.host = arguments.text("host").value_or(settings.host);
    settings.port = static_cast<std::uint16_t>(arguments.integer("port", {0, 65'535}).value_or(0));
    if (arguments.has("seed")) settings.seed = context.seed();
    settings.store = store_of(arguments);
    settings.url = arguments.text("url").value_or("");

    const std::stop_token interrupted = interrupt_token();
    const WebServer server(context.catalog(), settings);
    print(server.url());
    print("Open that address in a browser. Ctrl-C stops the server" +
          (settings.store.empty() ? ", and ends its games."
                                  : ". Its games are kept in " + printable(settings.store.string())));
    sleep_unless_stopped(std::nullopt, interrupted);
    return Status::done;
}

}  // namespace

Command serve_command() {
    return {
        "serve",
        "",
        0,
        0,
        "Play any game in a browser",
        {{"port", "N", "listen on this port; by default, on the same as last time, or any that is free"},
         {"host", "ADDRESS", "listen on this address, and not only for this machine; 0.0.0.0 is all of them"},
         {"url", "URL", "the address at which others reach the page, as through a proxy; links use it"},
         {"store", "FILE", "keep games here, not in ~/.local/state/gameframe/games.sqlite; none keeps none"},
         {"seed", "N", "make the first game repeatable, and later ones that have no secrets or dice"}},
        "The first line printed is the page's address. With --host, anyone who can reach it may start "
        "games,\n"
        "and nothing is encrypted, so use it on a network that you trust.\n\n"
        "Examples:\n  gameframe serve\n  gameframe serve --port 8080 --plugin build/mygame.so\n"
        "  gameframe serve --host 0.0.0.0\n  gameframe serve --port 8080 --url https://games.example.org/",
        run_serve};
}

}  // namespace gameframe::cli
