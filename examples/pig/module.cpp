#include <pig/board.hpp>
#include <pig/evaluator.hpp>

#include <gameframe/game.hpp>

GAMEFRAME_MODULE(registry) {
    using namespace pig;
    registry.add_game({
        .name = "pig",
        .summary = "Roll for points, and bank them before a 1 comes up",
        .options = {Option::integer("target", 100, {1, Pig::highest_target}, "points that win"),
                    Option::integer("seats", 2, {2, Pig::most_seats}, "players at the table")},
        .make =
            [](const Options& options, Random&) {
                return make_board<PigBoard>(Pig{{options.integer("target"), options.integer("seats")}});
            },
        .imply_options =
            [](std::string_view position, Options& options) {
                const auto seats = std::ssize(split(position, ','));
                if (seats > 1) options.imply("seats", seats);
            },
    });
    registry.add_evaluator<Pig>("pig", "race", "Each seat's chance, from the turns that it should need",
                                race);
}
