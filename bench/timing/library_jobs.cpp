// Jobs in this process: on the game's state, and as a board written by hand would do them.

#include <gameframe/match/match.hpp>

#include "job.hpp"

namespace gameframe::timing {
namespace {

struct Library {
    const Bench* bench;
    bool through_iboard;

    Game deal(const GameSetup& setup, Seed seed) const {
        Game game = setup.deal(seed);
        if (through_iboard) game.searches = &search_kit_for<BoardState>;
        return game;
    }

    Sample playouts(const std::string& text, std::uint64_t games) const {
        const Game game = bench->catalog.set_up(text).deal(bench->seed);
        const auto play = through_iboard ? playouts_via_interface : game.searches->playouts;
        return timed([&] { return play(*game.board, games, Random(bench->seed)); });
    }

    Sample search(const std::string& text, const std::string& name, std::uint64_t nodes) const {
        const GameSetup setup = bench->catalog.set_up(text);
        const Game game = deal(setup, bench->seed);
        Random random(bench->seed);
        play_part_of_a_game(*game.board, 0.15, random);
        return timed([&] {
            std::uint64_t searched = 0;
            bench->catalog.make_player(name, setup, game)
                ->take_turn(*game.board->seen_by(game.board->turn()),
                            {.limits = {.nodes = nodes},
                             .report = [&searched](const Analysis& latest) { searched = latest.nodes; }});
            return searched;
        });
    }

    Sample play(const std::string& text, const std::string& player, std::uint64_t games) const {
        const GameSetup setup = bench->catalog.set_up(text);
        const std::vector<std::string> seats = bench->against_random(text, player);
        return timed([&] {
            int moves = 0;
            for (std::uint64_t number = 0; number < games; ++number) {
                const Seed seed = bench->seed.derive(number);
                const Game game = deal(setup, seed);
                const auto players = bench->catalog.seat_players(seats, setup, game);
                Match(*game.board, {seed}).play();
                moves += game.board->ply();
            }
            return moves;
        });
    }
};

}  // namespace

std::vector<Job> library_jobs(const Bench& bench, const std::string& game) {
    std::vector<Job> jobs;
    for (const Library library : {Library{&bench, false}, Library{&bench, true}}) {
        const std::string interface = library.through_iboard ? "IBoard" : "templates";
        jobs.push_back({"playouts", interface, "move", std::bind_front(&Library::playouts, library)});
        for (const std::string& name : searches)
            jobs.push_back(
                {"search " + name, interface, "node", [=](const std::string& text, std::uint64_t nodes) {
                     return library.search(text, name, nodes);
                 }});
        for (const std::string& player : bench.players(game))
            jobs.push_back(
                {"play " + player, interface, "move", [=](const std::string& text, std::uint64_t games) {
                     return library.play(text, player, games);
                 }});
    }
    return jobs;
}

}  // namespace gameframe::timing
