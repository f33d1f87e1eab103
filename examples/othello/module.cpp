#include <othello/board.hpp>
#include <othello/evaluator.hpp>

#include <gameframe/game.hpp>

GAMEFRAME_MODULE(registry) {
    using namespace othello;
    registry.add_game<OthelloBoard>("othello", "Enclose discs to turn them over, and end with the most");
    registry.add_evaluator<Othello>("othello", "positional", "Mobility, corners, stable discs and more",
                                    Positional());
    registry.add_evaluator<Othello>(
        "othello", "discs", "The lead in discs: a beginner's view", [](const Othello& game, Seat seat) {
            return Score(10 * (count(game.discs(seat)) - count(game.discs(opponent(seat)))));
        });
}
