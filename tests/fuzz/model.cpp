#include <cstdlib>

#include "support.hpp"
#include "targets.hpp"
#include "train/model_files.hpp"

namespace gameframe::fuzz {

void model(std::string_view input) {
    const auto read = train::model_in(input, "the input");
    expect(accepts([&] { train::model_in(train::bytes_of(*read), "its copy"); }), "a model is read back");
    const GameSetup setup = catalog().set_up("tictactoe");
    train::require_fit(*read, setup, "the input");
    const Game game = setup.deal(Seed());
    for (Random random{Seed()}; !game.board->over(); game.board->push_move(game.board->random_move(random)))
        expect(std::abs(read->evaluate(*game.board, Seat(0)).value()) <= Score::limit,
               "any model gives a score within its limits");
}

}  // namespace gameframe::fuzz
