#include <cmath>

#include <gameframe/core/information_set.hpp>
#include <gameframe/equilibrium/strategy_file.hpp>

#include "support.hpp"
#include "targets.hpp"

namespace gameframe::fuzz {

void strategy(std::string_view input) {
    const SavedStrategy saved = SavedStrategy::read(file_with(input));
    const std::unique_ptr<IBoard> board = catalog().set_up(saved.game).deal(Seed()).board;
    Random random{Seed()};
    while (has_rivals_with_secrets(*board) && !board->over() && board->ply() < 8) {
        std::vector<MixedMove> mix;
        if (board->turn() != Seat::chance)
            mix = saved.strategy.mix(*board, information_set(*board, board->turn()));
        double total = 0;
        for (const MixedMove& mixed : mix) total += mixed.probability;
        expect(mix.empty() || std::abs(total - 1) < 1e-4, "a mix's probabilities add up to 1");
        board->push_move(mix.empty() ? board->random_move(random) : draw_from(mix, random));
    }
}

}  // namespace gameframe::fuzz
