#include <cstdlib>

#include <goofspiel/board.hpp>

#include <gameframe/game.hpp>

namespace goofspiel {
namespace {

/// Bids the prize's value; or, if it took the game over and that card is gone, the nearest.
class PrizeBidder final : public AbstractPlayer {
public:
    PrizeBidder() : AbstractPlayer("prize") {}

    Action take_turn(IBoard& board, const Turn& /*turn*/) override {
        const Rules& game = board_of<Goofspiel>(board).state();
        const int prize = game.shown[game.made - game.step()];
        return std::ranges::min(board.moves(), {}, [prize](const IMove& bid) {
            return std::abs(bid.as<Rules::Move>().value - prize);
        });
    }
};

}  // namespace
}  // namespace goofspiel

GAMEFRAME_MODULE(registry) {
    using namespace goofspiel;
    registry.add_game("goofspiel", "Bid for prizes with cards, both seats at once",
                      {Option::integer("cards", Rules::most_cards, {1, Rules::most_cards}, "in each suit")},
                      [](const Options& options, Random&) {
                          return make_board<GoofspielBoard>(Rules{options.integer("cards")});
                      });
    registry.add_player({.game = "goofspiel",
                         .name = "prize",
                         .summary = "Bids the value of the prize",
                         .make = [](const PlayerRequest&) { return std::make_unique<PrizeBidder>(); }});
}
