#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

#include <gameframe/core/linear_evaluator.hpp>
#include <gameframe/match/self_play.hpp>

namespace gameframe {

/// Learns an evaluator's weights by TD(lambda): it plays itself, and moves each position's score towards
/// those of the positions that followed, and in the end the result. Where one side plays alone for points, it
/// tries varied weights instead, and moves towards those that scored most. Neither depends on the thread
/// count.
class Tuner {
public:
    /// The games that are played between two changes of the weights.
    static constexpr std::uint64_t batch = 64;

    /// Starts from the evaluator's weights. It must outlive the tuner.
    Tuner(const ITunable& evaluator, SelfPlay play);

    /// Plays up to `batch` games, and learns from those that end before a stop.
    void learn(std::uint64_t games = batch, const std::stop_token& stop = {});

    /// The best estimate so far, in the order of the features: an average over the batches, in which the
    /// later count for more.
    std::vector<float> weights() const { return {average_.begin(), average_.end()}; }
    std::uint64_t games() const { return games_; }
    /// How many of those were cut off.
    std::uint64_t capped() const { return capped_; }

private:
    struct Episode;

    Episode play_game(std::uint64_t number, IPlayer& player, const std::stop_token& stop) const;
    std::vector<float> varied(std::uint64_t number) const;
    void measure_features(const std::vector<Episode>& episodes);
    void set_targets(std::vector<Episode>& episodes);
    void descend(const std::vector<Episode>& episodes);
    void select(std::vector<Episode>& episodes);

    const ITunable* evaluator_;
    SelfPlay play_;
    std::vector<float> current_;
    std::vector<double> average_;
    std::vector<double> value_squares_;     // of each feature, summed over all positions
    std::vector<double> gradient_squares_;  // likewise
    double positions_ = 0;
    std::uint64_t started_ = 0;
    std::uint64_t games_ = 0;
    std::uint64_t batches_ = 0;
    std::uint64_t capped_ = 0;
    std::size_t seats_ = 0;
    bool by_points_ = false;
    bool alone_ = false;  // one side plays, and for points
    double widest_lead_ = 0;
};

}  // namespace gameframe
