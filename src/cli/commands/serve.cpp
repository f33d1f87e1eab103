#include <gameframe/support/alarm.hpp>
#include <gameframe/web/server.hpp>

#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/output.hpp"

namespace gameframe::cli {
namespace {

Status run_serve(Context& context) {
    const Arguments& arguments = context.arguments();
    WebSettings settings;
    settings.host = arguments.text("host").value_or(settings.host);
    settings.port = static_cast<std::uint16_t>(arguments.integer("port", {0, 65'535}).value_or(0));
    if (arguments.has("seed")) settings.seed = context.seed();

    const std::stop_token interrupted = interrupt_token();
    const WebServer server(context.catalog(), settings);
    print(server.url());
    print("Open that address in a browser. Ctrl-C stops the server, and ends its games.");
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
        {{"port", "N", "listen on this port; by default, on any that is free"},
         {"host", "ADDRESS", "listen on this address, and not only for this machine; 0.0.0.0 is all of them"},
         {"seed", "N", "make the first game repeatable, and later ones that have no secrets or dice"}},
        "The first line printed is the page's address. With --host, anyone who can reach it may start "
        "games,\n"
        "and nothing is encrypted, so use it on a network that you trust.\n\n"
        "Examples:\n  gameframe serve\n  gameframe serve --port 8080 --plugin build/mygame.so\n"
        "  gameframe serve --host 0.0.0.0",
        run_serve};
}

}  // namespace gameframe::cli
