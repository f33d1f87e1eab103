#pragma once

// Options that mean the same for every player that declares them. `PlayerRequest::limits` reads the limits.

#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include <gameframe/plugin/options.hpp>
#include <gameframe/support/parallel.hpp>

namespace gameframe {

inline Option depth_option() {
    return Option::integer("depth", std::nullopt, {1, 1'000'000}, "moves to look ahead");
}

inline Option nodes_option() {
    return Option::integer("nodes", std::nullopt, {1, std::numeric_limits<std::int64_t>::max()},
                           "the most positions to visit, or simulations to run, for a move");
}

inline Option time_option() { return {"time", "the most time for a move, such as 200ms"}; }

inline Option threads_option() {
    return Option::integer("threads", 1, {1, max_threads}, "threads to search on");
}

inline Option memory_option(std::string usual = "256MB") {
    return {"memory", "the most memory to use", std::move(usual)};
}

/// What every search takes. A game's own level should too, so that a PLAYER text works in any game.
inline std::vector<Option> search_options() {
    return {depth_option(),
            nodes_option(),
            time_option(),
            threads_option(),
            memory_option(),
            {"evaluator", "one of the game's evaluators, or none"},
            {.name = "weights",
             .help = "a model from train, or weights for the evaluator from tune",
             .names_file = true}};
}

}  // namespace gameframe
