#include <algorithm>

#include <gameframe/core/limits.hpp>
#include <gameframe/match/openings.hpp>

namespace gameframe {

int usual_opening(const Dealer& deal) {
    constexpr int trials = 32;
    constexpr int longest = 8;
    constexpr int share = 6;
    const std::unique_ptr<IBoard> start = deal(Seed(0));
    if (const Traits game = start->traits(); game.chance || game.hidden || game.seats == 1) return 0;

    Random random(Seed(0));
    int plies = 0;
    int shortest = longest * share;
    for (int trial = 0; trial < trials; ++trial) {
        const std::unique_ptr<IBoard> board = deal(Seed(random.next()));
        if (board->position() != start->position()) return 0;
        while (!board->over() && board->ply() < 2 * longest * share)
            board->push_move(board->random_move(random));
        plies += board->ply();
        shortest = std::min(shortest, board->ply());
    }
    return shortest < 2 ? 0 : std::clamp(plies / trials / share, 1, longest);
}

void play_opening(IBoard& board, int moves, Random random) {
    const int start = board.ply();
    for (int attempt = 0; attempt < 1000; ++attempt) {
        for (int left = moves; !board.over() && board.ply() < default_ply_cap;) {
            if (board.turn() != Seat::chance && left-- == 0) return;
            board.push_move(board.random_move(random));
        }
        if (moves == 0 || board.ply() == start) return;  // chance alone, or the deal, decided this game
        while (board.ply() > start) board.pop_move();
    }
    throw BadInput("an opening of " + std::to_string(moves) +
                   " random moves keeps ending the game; make it shorter");
}

}  // namespace gameframe
