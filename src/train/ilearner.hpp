#pragma once

#include <memory>
#include <span>
#include <stop_token>

#include <gameframe/learn/network.hpp>
#include <gameframe/match/self_play.hpp>

#include "train/episode.hpp"
#include "train/recipe.hpp"

namespace gameframe::train {

/// Turns episodes into weights. Training goes in rounds, in each of which some games are played.
class ILearner {
public:
    virtual ~ILearner() = default;

    /// The weights to play with. They stand still until the next `take`.
    virtual std::shared_ptr<const learn::Network> network() const = 0;
    /// Runs on one thread while the others play. `progress` goes from 0 to 1 over the whole run.
    virtual void study(double progress, const std::stop_token& stop) = 0;
    /// Ends a round.
    virtual void take(std::span<const Episode> episodes, const SelfPlay& play) = 0;
};

/// Each goes on from `start`, or begins anew if that is null.
std::unique_ptr<ILearner> make_network_learner(const Recipe& recipe, const learn::Network* start, Seed seed);
std::unique_ptr<ILearner> make_table_learner(const Recipe& recipe, const learn::Network* start);

}  // namespace gameframe::train
