#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include <gameframe/core/ievaluator.hpp>

namespace gameframe {

/// A named measure of a position, and what one unit of it adds to the Score.
struct Feature {
    std::string_view name;
    float weight = 0;
};

/// The part of an evaluator that lets its weights be learnt, saved and loaded.
class ITunable {
public:
    virtual ~ITunable() = default;

    virtual std::vector<Feature> features() const = 0;
    /// Each feature's value for `seat`, in the order of `features`.
    virtual std::vector<float> measure(const IBoard& board, Seat seat) const = 0;
    /// The same evaluator with other weights, one for each feature.
    virtual std::shared_ptr<const IEvaluator> with_weights(std::span<const float> weights) const = 0;
};

/// Names features in `static constexpr std::array<Feature, N> features`, and gives their values for a seat in
/// `static std::array<float, N> measure(const State&, Seat)`. An array of `int` does as well.
template <class F, class State>
concept FeatureSet = requires(const State state, Seat seat) {
    requires std::tuple_size_v<decltype(F::measure(state, seat))> == F::features.size();
};

/// The weighted sum of a FeatureSet.
template <class State, FeatureSet<State> Features>
class LinearEvaluator final : public TypedEvaluator<State>, public ITunable {
public:
    Score score(const State& state, Seat seat) const override {
        const auto values = Features::measure(state, seat);
        float sum = 0;
        for (std::size_t i = 0; i < values.size(); ++i)
            sum += features_[i].weight * static_cast<float>(values[i]);
        return Score(static_cast<int>(std::clamp<float>(sum, -Score::limit, Score::limit)));
    }

    std::vector<Feature> features() const override { return {features_.begin(), features_.end()}; }

    std::vector<float> measure(const IBoard& board, Seat seat) const override {
        const auto values = Features::measure(board_of<State>(board).state(), seat);
        return {values.begin(), values.end()};
    }

    std::shared_ptr<const IEvaluator> with_weights(std::span<const float> weights) const override {
        if (weights.size() != features_.size())
            throw BadInput("the evaluator needs " + std::to_string(features_.size()) +
                           " weights, one a feature");
        auto copy = std::make_shared<LinearEvaluator>();
        for (std::size_t i = 0; i < weights.size(); ++i) copy->features_[i].weight = weights[i];
        return copy;
    }

private:
    std::array<Feature, Features::features.size()> features_ = Features::features;
};

}  // namespace gameframe
