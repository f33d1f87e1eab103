// Jobs through the server, on loopback, with the requests that the page makes.

#include <gameframe/web/server.hpp>

#include "job.hpp"
#include "web/client.hpp"

namespace gameframe::timing {
namespace {

Sample watch_games(const Bench& bench, const std::string& game, const std::string& player,
                   std::uint64_t games) {
    WebSettings settings{.seed = bench.seed};
    settings.limits.games = games;
    const WebServer server(bench.catalog, settings);
    const test::json::object setup{
        {"game", game}, {"seats", test::json::value_from(bench.against_random(game, player))}, {"pace", 0}};
    return timed([&] {
        std::int64_t moves = 0;
        for (std::uint64_t number = 0; number < games; ++number) {
            const test::Answer started = test::Client(server.url()).ask("start", setup);
            if (started.status != 200) throw Unsupported(started.body);
            test::Page page(server.url(), started.text("token"));
            moves += page.until([&page] { return page.over(); }).ply();
        }
        return moves;
    });
}

}  // namespace

std::vector<Job> page_jobs(const Bench& bench, const std::string& game) {
    std::vector<Job> jobs;
    for (const std::string& player : bench.players(game))
        jobs.push_back({"play " + player, "page", "move",
                        [&bench, player](const std::string& text, std::uint64_t games) {
                            return watch_games(bench, text, player, games);
                        }});
    return jobs;
}

}  // namespace gameframe::timing
