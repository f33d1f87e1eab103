#pragma once

#include <memory>
#include <optional>
#include <utility>

#include <gameframe/core/outcome.hpp>
#include <gameframe/search/imodel.hpp>

namespace gameframe::train {

/// A rough Elo against the start of a run. Against the start itself a model soon wins every game, which
/// measures nothing. So it plays an earlier self, and once it is far ahead it takes that one's place.
class Ladder {
public:
    Ladder(std::shared_ptr<const IModel> start, int sides) : rung_(std::move(start)), sides_(sides) {}

    /// The model to play against, at all the other seats.
    const std::shared_ptr<const IModel>& rung() const { return rung_; }

    /// Counts a game of the latest model. Older games count for less and less.
    void add(Value value) {
        games_ = games_ * memory + 1;
        points_ = points_ * memory + (value == Value::draw ? 1.0 / sides_ : value == Value::win ? 1 : 0);
        played_ = true;
    }

    void climb(std::shared_ptr<const IModel> latest) {
        if (games_ < 20 || lead() < 200) return;
        height_ += lead();
        games_ = points_ = 0;
        rung_ = std::move(latest);
    }

    std::optional<double> elo() const { return played_ ? std::optional(height_ + lead()) : std::nullopt; }

private:
    static constexpr double memory = 0.995;

    /// Two games' worth of an even score keep it finite.
    double lead() const {
        return elo_for_share((points_ + 2.0 / sides_) / (games_ + 2)) - elo_for_share(1.0 / sides_);
    }

    std::shared_ptr<const IModel> rung_;
    int sides_;
    double height_ = 0;
    double games_ = 0;
    double points_ = 0;
    bool played_ = false;
};

}  // namespace gameframe::train
