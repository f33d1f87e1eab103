#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>

#include <gameframe/match/self_play.hpp>
#include <gameframe/search/imodel.hpp>

#include "train/episode.hpp"
#include "train/recipe.hpp"

namespace gameframe::train {

/// Plays a model against itself on one thread, and writes down what each game teaches.
class Recorder {
public:
    /// `play` and `recipe` must outlive this. `board` is any of the game's.
    Recorder(const SelfPlay& play, const Recipe& recipe, const std::shared_ptr<const IModel>& model,
             const IBoard& board);

    /// Empty if the game was stopped.
    std::optional<Episode> record(std::uint64_t number, const std::stop_token& stop);

private:
    void step(Match& match, const IBoard& board, Random& random);
    /// `score` is the mover's, if a search gave one.
    void note(const IBoard& board, std::optional<Score> score);
    void cut_trace();

    const SelfPlay* play_;
    const Recipe* recipe_;
    std::unique_ptr<IPlayer> player_;
    Appraiser appraiser_;
    Inputs inputs_;
    Episode blank_;
    bool scored_;

    // Of the game being played.
    Episode episode_;
    std::optional<int> opening_left_;
    bool after_choice_ = false;
};

}  // namespace gameframe::train
