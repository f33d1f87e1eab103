#include <flip/board.hpp>
#include <flip/features.hpp>
#include <flip/notation.hpp>
#include <gameframe/game.hpp>

namespace gameframe::flip {
namespace {

Game make_game(const Options& options, Random& random) {
    return FlipBoard(Position::rolled(options.integer("dice"), random));
}

void imply_dice(std::string_view position, Options& options) {
    const Position game = parse_position(position);
    const int dice = (game.mover.all() + game.waiter.all() + game.middle).size();
    if (dice % 2 == 0)
        options.imply("dice", dice / 2);
    else if (options.given("dice"))
        throw BadInput("flip: the position's " + std::to_string(dice) +
                       " dice contradict the option dice; drop it");
}

}  // namespace
}  // namespace gameframe::flip

GAMEFRAME_MODULE(registry) {
    using namespace gameframe;
    using namespace gameframe::flip;

    registry.add_game({"flip",
                       "James Ernest's dice game: leave your opponent without dice",
                       {Option::integer("dice", 5, {1, most_dice / 2}, "dice a side")},
                       make_game,
                       imply_dice});
    registry.add_evaluator<Position>("flip", "hands", "Weighs the dice held, and what can be taken",
                                     HandFeatures{});
    registry.add_player({"flip", "medium", "Looks eight moves ahead", {}, [](const PlayerRequest& request) {
                             return request.player("alphabeta:depth=8");
                         }});
    registry.add_alias("FlipBoard", "flip");
}
