#include <atomic>

#include <gameframe/match/match.hpp>
#include <gameframe/match/self_play.hpp>
#include <gameframe/support/parallel.hpp>

namespace gameframe {

GameResult SelfPlay::play(std::uint64_t number, const Players& players, const std::stop_token& stop,
                          const Step& step) const {
    const Seed own = seed.derive(number);
    Random random(own);
    const std::unique_ptr<IBoard> board = deal(own);
    play_opening(*board, opening, Random(Seed(random.next())));

    board->set_players(players);
    Match match(*board, {.seed = Seed(random.next()),
                         .ply_cap = cutoff.max_moves,
                         .stop = stop,
                         .rated = true,
                         .repetitions = cutoff.repetitions});
    if (board->over()) match.step();  // the deal or the opening decided it
    while (!match.result()) step(match, *board, random);
    return *match.result();
}

void SelfPlay::share_out(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) const {
    std::atomic<std::size_t> next = 0;
    const auto take_tasks = [&](int thread) {
        for (std::size_t task = next++; task < count; task = next++)
            work(task, static_cast<std::size_t>(thread));
    };
    run_in_parallel(threads, take_tasks, [&] { next = count; });
}

}  // namespace gameframe
