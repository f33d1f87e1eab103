#include <liars_dice/board.hpp>

#include <gameframe/game.hpp>

GAMEFRAME_MODULE(registry) {
    using namespace liars_dice;
    registry.add_game({
        .name = "liars_dice",
        .summary = "Bid on dice that you cannot see, or call the bluff",
        .options = {Option::integer("dice", 3, {1, Rules::most_dice}, "for each seat"),
                    Option::integer("seats", 2, {2, Rules::most_seats}, "players at the table")},
        .make =
            [](const Options& options, Random& random) {
                return make_board<LiarsDiceBoard>(
                    Rules::dealt(options.integer("seats"), options.integer("dice"), random));
            },
        .imply_options =
            [](std::string_view position, Options& options) {
                const std::string plain = normalized(position);
                const auto hands = split(plain, ',');
                if (hands.size() == 1) return;  // the board says what a position looks like
                options.imply("seats", std::ssize(hands));
                options.imply("dice", std::ssize(hands.front()));
            },
        .title = "Liar's dice",
    });
}
