#include <hearts/board.hpp>
#include <hearts/duck.hpp>

#include <gameframe/game.hpp>

GAMEFRAME_MODULE(registry) {
    using namespace hearts;
    registry.add_game("hearts", "Follow suit, and avoid the hearts and the queen of spades",
                      {Option::integer("partners", 0, {0, 1}, "1 if opposite seats share their points")},
                      [](const Options& options, Random& random) {
                          const Rules undealt{.partners = options.integer("partners") == 1};
                          return make_board<HeartsBoard>(undealt.sample(random));
                      });
    registry.add_player({.game = "hearts",
                         .name = "duck",
                         .summary = "Passes high cards, stays under each trick and discards points",
                         .make = [](const PlayerRequest&) { return std::make_unique<Duck>(); }});
}
