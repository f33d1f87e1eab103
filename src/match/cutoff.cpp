#include <algorithm>

#include <gameframe/match/cutoff.hpp>

namespace gameframe {

Cutoff Cutoff::usual(const Dealer& deal) {
    constexpr int repetitions = 10;
    constexpr int trials = 32;
    constexpr int allowance = 50;
    const std::unique_ptr<IBoard> start = deal(Seed(0));
    if (start->traits().chance || !start->repetition_key().empty()) return {};
    if (start->position() != "-") return {.repetitions = repetitions};
    // Where the aim may be to survive, random games say nothing of how long a good one is.
    if (start->teams().count() == 1) return {};

    Random random(Seed(0));
    int longest = 40;
    for (int trial = 0; trial < trials; ++trial) {
        const std::unique_ptr<IBoard> board = deal(Seed(random.next()));
        while (!board->over() && board->ply() < default_ply_cap / allowance)
            board->push_move(board->random_move(random));
        longest = std::max(longest, board->ply());
    }
    return {.max_moves = allowance * longest};
}

}  // namespace gameframe
