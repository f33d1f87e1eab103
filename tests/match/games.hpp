#pragma once

#include <map>
#include <string>
#include <vector>

#include <gameframe/match/tournament.hpp>
#include <gameframe/plugin/catalog.hpp>
#include <gameframe/plugin/module.hpp>

GAMEFRAME_DECLARE_MODULE(flip);
GAMEFRAME_DECLARE_MODULE(mastermind);
GAMEFRAME_DECLARE_MODULE(pig);
GAMEFRAME_DECLARE_MODULE(tictactoe);

namespace gameframe::test {

inline const Catalog& games() {
    static const struct Filled : Catalog {
        Filled() {
            add(gameframe_module_flip, "flip");
            add(gameframe_module_mastermind, "mastermind");
            add(gameframe_module_pig, "pig");
            add(gameframe_module_tictactoe, "tictactoe");
        }
    } catalog;
    return catalog;
}

inline Venue venue_for(const MatchPlan& plan) {
    const GameSetup setup = games().set_up(plan.game, plan.position);
    return {[setup](Seed seed) { return setup.deal(seed).board; },
            [setup, names = plan.players](std::size_t player) {
                return games().make_player(names[player], setup, setup.deal(Seed()));
            }};
}

using Played = std::map<std::uint64_t, Record>;

/// Plays what `scoreboard` lacks, and returns those games by number.
inline Played play_all(Scoreboard& scoreboard, Venue venue) {
    Played played;
    venue.save = [&played](const Record& record) { played[record.number] = record; };
    play_match(scoreboard, venue);
    return played;
}

inline Played play_all(const MatchPlan& plan, int threads = 1, Shard shard = {}) {
    Scoreboard scoreboard(plan);
    Venue venue = venue_for(plan);
    venue.threads = threads;
    venue.shard = shard;
    return play_all(scoreboard, venue);
}

}  // namespace gameframe::test
