#include <condition_variable>
#include <mutex>

#include <gameframe/web/server.hpp>

#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/output.hpp"

namespace gameframe::cli {
namespace {

void wait_for_interrupt(const std::stop_token& interrupted) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, interrupted, [] { return false; });
}

Status run_serve(Context& context) {
    const Arguments& arguments = context.arguments();
    WebSettings settings;
    settings.host = arguments.text("host").value_or(settings.host);
    if (trimmed(settings.host).empty()) throw BadInput("--host is empty; give an address, such as 0.0.0.0");
    settings.port = static_cast<std::uint16_t>(arguments.integer("port", {0, 65'535}).value_or(0));
    if (arguments.has("seed")) settings.seed = context.seed();

    const std::stop_token interrupted = interrupt_token();
    const WebServer server(context.catalog(), settings);
    print(server.url());
    print("Open that address in a browser. Ctrl-C stops the server, and ends its games.");
    wait_for_interrupt(interrupted);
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
         seed_flag},
        "The first line printed is the page's address. With --host, anyone who can reach it may start "
        "games,\n"
        "and nothing is encrypted, so use it on a network that you trust.\n\n"
        "Examples:\n  gameframe serve\n  gameframe serve --port 8080 --plugin build/mygame.so\n"
        "  gameframe serve --host 0.0.0.0",
        run_serve};
}

}  // namespace gameframe::cli
