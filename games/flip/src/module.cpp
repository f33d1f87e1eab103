#include <algorithm>

#include <flip/board.hpp>
#include <flip/features.hpp>
#include <flip/notation.hpp>
#include <gameframe/game.hpp>
#include <gameframe/plugin/search_options.hpp>
#include <gameframe/plugin/spec.hpp>

namespace gameframe::flip {
namespace {

Game make_game(const Options& options, Random& random) {
    return FlipBoard(Position::rolled(options.integer("dice"), random));
}

int dice_in(const Position& game) { return (game.mover.all() + game.waiter.all() + game.middle).size(); }

void imply_dice(std::string_view position, Options& options) {
    const int dice = dice_in(parse_position(position));
    if (dice % 2 == 0)
        options.imply("dice", dice / 2);
    else if (options.given("dice"))
        throw BadInput("flip: the position's " + std::to_string(dice) +
                       " dice contradict the option dice; drop it");
}

/// The player `name`, with this request's options.
std::unique_ptr<IPlayer> hand_over(const PlayerRequest& request, const std::string& name) {
    std::vector<std::string> settings;
    for (const Option& option : request.options.declared())
        if (const auto value = request.options.text(option.name))
            settings.push_back(setting_text(option.name, *value));
    return request.player(name + ':' + joined(settings, ","));
}

PlayerEntry medium_entry() {
    std::vector<Option> options = search_options();
    std::ranges::find(options, "depth", &Option::name)->fallback = "8";
    return {"flip", "medium", "Looks eight moves ahead", options,
            [](const PlayerRequest& request) { return hand_over(request, "alphabeta"); }};
}

/// Up to the standard ten dice a proof takes well under a second. With more, `hard` searches for that long.
/// So it does when given what a proof has no use for. A trained model names its own search.
std::unique_ptr<IPlayer> make_hard(const PlayerRequest& request) {
    const bool small = dice_in(board_of<HintedPosition>(request.board).state()) <= 10;
    const Options& options = request.options;
    const auto model = options.given("weights") ? request.model(options.text("weights").value()) : nullptr;
    if (model && model->as_model()->algorithm() == Algorithm::mcts && !options.given("depth"))
        return hand_over(request, "mcts");
    const bool guesses = options.given("depth") || options.given("evaluator") || options.given("weights");
    return hand_over(request, small && !guesses ? "perfect" : "alphabeta");
}

PlayerEntry hard_entry() {
    return {"flip", "hard", "Plays perfectly with up to ten dice, and thinks for a second with more",
            search_options(), make_hard};
}

}  // namespace
}  // namespace gameframe::flip

GAMEFRAME_MODULE(registry) {
    using namespace gameframe;
    using namespace gameframe::flip;

    registry.add_game({.name = "flip",
                       .summary = "James Ernest's dice game: leave your opponent without dice",
                       .options = {Option::integer("dice", 5, {1, most_dice / 2}, "dice a side")},
                       .make = make_game,
                       .imply_options = imply_dice,
                       .featured = true});
    registry.add_evaluator<HintedPosition>("flip", "hands", "Weighs the dice held, and what can be taken",
                                           HandFeatures{});
    registry.add_player(medium_entry());
    registry.add_player(hard_entry());
    registry.add_alias("FlipBoard", "flip");
}
