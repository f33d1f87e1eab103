// A board written by hand, and a player written against IBoard alone, meet the generic alpha-beta.

#include <iostream>

#include <gameframe/gameframe.hpp>

#include "coin_board.hpp"

using namespace gameframe;

namespace {

// Plays any game: it takes the move that wins the most random games.
class SamplingPlayer final : public AbstractPlayer {
public:
    SamplingPlayer() : AbstractPlayer("sampler") {}

    Action take_turn(IBoard& board, const Turn& turn) override {
        const Moves moves = board.moves();
        std::vector<int> wins(moves.size());
        for (std::size_t game = 0; game < 50 * moves.size() && !turn.stop.stop_requested(); ++game) {
            const std::unique_ptr<IBoard> trial = board.sample(random());  // fills in whatever is hidden
            trial->push_move(moves[game % moves.size()]);
            while (!trial->over()) trial->push_move(trial->random_move(random()));
            wins[game % moves.size()] += static_cast<int>(trial->outcome()->value(board.turn()));
        }
        return moves[static_cast<std::size_t>(std::ranges::max_element(wins) - wins.begin())];
    }
};

}  // namespace

int main() {
    coins::CoinBoard board(CoinRow({4, 9, 1, 3, 8, 20, 2, 7, 5, 6}));
    const auto searcher = make_player(board, Algorithm::alpha_beta, {.depth = Depth(10)});
    SamplingPlayer sampler;
    board.set_players({searcher.get(), &sampler});

    Console console(std::cin, std::cout);
    Match match(board);
    match.add_observer(console);
    match.play();
}
