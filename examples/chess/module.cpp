#include <chess/board.hpp>
#include <chess/evaluator.hpp>

#include <gameframe/game.hpp>

GAMEFRAME_MODULE(registry) {
    using namespace chess;
    registry.add_game<ChessBoard>("chess", "Checkmate the other king");
    registry.add_evaluator<Chess>("chess", "positional",
                                  "Material, placement, mobility, pawns and king safety", Positional());
}
