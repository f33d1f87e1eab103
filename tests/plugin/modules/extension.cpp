// Adds an evaluator and a player to a game that another module offers.

#include <flip/board.hpp>
#include <gameframe/core/abstract_player.hpp>
#include <gameframe/game.hpp>

using namespace gameframe;

namespace {

/// Always plays the opponent's lowest die.
struct LowBall : AbstractPlayer {
    LowBall() : AbstractPlayer("lowball") {}

    Action take_turn(IBoard& board, const Turn& /*turn*/) override {
        const flip::Position& game = board_of<flip::FlipBoard::State>(board).state();
        const flip::Dice take = game.can_take() ? flip::Dice::one(game.middle.lowest()) : flip::Dice();
        return IMove(flip::Position::Move(flip::Play{take, game.waiter.all().lowest()}));
    }
};

Score count_pips(const flip::Position& game, Seat seat) {
    return Score(game.hand(seat).all().total() - game.hand(opponent(seat)).all().total());
}

}  // namespace

GAMEFRAME_MODULE(registry) {
    registry.add_evaluator<flip::FlipBoard::State>("flip", "pips", "Counts the pips", count_pips);
    registry.add_player({"flip", "lowball", "Plays the lowest die", {}, [](const PlayerRequest&) {
                             return std::make_unique<LowBall>();
                         }});
}
