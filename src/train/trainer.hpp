#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include <gameframe/learn/model_info.hpp>
#include <gameframe/plugin/game_setup.hpp>

#include "train/ilearner.hpp"
#include "train/ladder.hpp"

namespace gameframe::train {

/// Teaches a model a game by self-play, a round at a time. While a round's games are played with the weights
/// as they stood, one thread studies the earlier games.
class Trainer {
public:
    struct Settings {
        std::optional<Duration> time;        ///< It decides the model's size and how far self-play looks.
        std::optional<std::uint64_t> games;  ///< Stands in for the time, if there is none.
        int threads = 1;
        Seed seed{};
        /// A model for this game to go on from.
        std::shared_ptr<const IModel> start{};
    };

    /// `setup` must outlive this. @throws Unsupported if the game has no encoding.
    Trainer(const GameSetup& setup, const Settings& settings);
    Trainer(const Trainer&) = delete;
    Trainer& operator=(const Trainer&) = delete;
    ~Trainer() = default;

    /// Plays a round of about a second, or of `most_games`. `progress` goes from 0 to 1 over the run.
    void learn(std::uint64_t most_games, double progress, const std::stop_token& stop);
    /// Studies the last round's games, and finds by a short match which search suits the model.
    void finish(const std::stop_token& stop);

    /// The model as it stands. It may change during the next round.
    std::shared_ptr<const IModel> model() const;
    /// Of this run.
    std::uint64_t games() const { return games_; }
    std::uint64_t positions() const { return positions_; }
    /// Against the start, in a game with rivals.
    std::optional<double> elo() const { return ladder_ ? ladder_->elo() : std::nullopt; }
    /// Seat 1's mean result in the latest games: its points, or else its share of the wins.
    double mean_result() const { return recent_results_ / recent_games_; }
    /// In the latest games.
    double positions_a_game() const { return recent_positions_ / recent_games_; }

private:
    std::uint64_t games_a_round() const;
    /// How a game ends for `player`, with `rival` on every other side. It takes each seat of an opening in
    /// turn.
    std::optional<Value> duel(std::uint64_t number, IPlayer& player, IPlayer& rival,
                              const std::stop_token& stop) const;
    void choose_algorithm(const std::stop_token& stop);
    void count(const Episode& episode);

    Game first_;
    SelfPlay play_;
    Recipe recipe_;
    learn::ModelInfo info_;
    std::unique_ptr<ILearner> learner_;
    std::optional<Ladder> ladder_;
    std::uint64_t started_ = 0;
    std::uint64_t games_ = 0;
    std::uint64_t positions_ = 0;
    double recent_games_ = 1e-9;
    double recent_results_ = 0;
    double recent_positions_ = 0;
};

}  // namespace gameframe::train
