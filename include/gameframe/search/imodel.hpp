#pragma once

// What a search needs of a trained model. The models themselves are in learn/.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>

#include <gameframe/core/ievaluator.hpp>
#include <gameframe/core/inputs.hpp>
#include <gameframe/support/elo.hpp>

namespace gameframe {

enum class Algorithm : std::uint8_t { alpha_beta, mcts };

/// The share of the points, from 0 to 1, that a seat with this score should earn.
inline float expected_points(Score score) { return share_for_elo(static_cast<float>(score.value())); }

/// The inverse of expected_points().
inline Score score_for(double points) {
    const double share = std::clamp(points, 1e-6, 1 - 1e-6);
    return Score(static_cast<int>(std::lround(elo_for_share(share))));
}

/// One thread's use of a model. It is quickest when each position is much like the last.
class IInference {
public:
    virtual ~IInference() = default;

    /// @throws Unsupported if the inputs have another shape than the model's.
    virtual float run(const Inputs& inputs) = 0;
};

/// An evaluator that reads `encode_position`. In a game that is played for its expected lead in points, its
/// output is that lead. In any other it is the logit of the seat's share of the result.
class IModel : public IEvaluator {
public:
    /// The model must outlive it.
    virtual std::unique_ptr<IInference> make_inference() const = 0;
    /// The lead that counts as a sure win where a Score is needed, or 0 if the output is a logit.
    virtual double stake() const = 0;
    /// What the levels search by, where both searches suit the game.
    virtual Algorithm algorithm() const = 0;

    const IModel* as_model() const final { return this; }
    Score evaluate(const IBoard& board, Seat seat) const final;
};

/// Whether the evaluator, which may be null, is a model that gives leads in points.
inline bool knows_leads(const IEvaluator* evaluator) {
    return evaluator != nullptr && evaluator->as_model() != nullptr && evaluator->as_model()->stake() > 0;
}

/// Asks a model about the positions of one game, on one thread.
class Appraiser {
public:
    /// `model` must outlive this.
    Appraiser(const IModel& model, const IBoard& board)
        : model_(&model),
          stake_(model.stake()),
          teams_(board.teams()),
          one_view_(teams_.count() == 2 && !board.traits().hidden && !board.traits().chance) {}

    /// With two sides and neither chance nor secrets, the mover's view tells both what a position is worth.
    bool has_one_view() const { return one_view_; }
    /// The seat whose view tells what a position is worth to `seat`.
    Seat viewer_for(Seat seat, Seat turn) const { return one_view_ ? turn : seat; }

    /// The model's output for `seat`. `encode(viewer, inputs)` describes the position.
    template <class Encode>
    double value(Seat seat, Seat turn, const Encode& encode) {
        const Seat viewer = viewer_for(seat, turn);
        inputs_.clear();
        encode(viewer, inputs_);
        inputs_.add_turn(viewer, turn, teams_.seats());
        std::unique_ptr<IInference>& inference = inferences_[viewer.index()];
        if (!inference) inference = model_->make_inference();
        // No game has more points than this, but a damaged model may say so.
        const double output =
            std::clamp(inference->run(inputs_) + (stake_ > 0 ? inputs_.points() : 0), -2e9, 2e9);
        return teams_.together(seat, viewer) ? output : -output;
    }

    double value(const IBoard& board, Seat seat) {
        return value(seat, board.turn(),
                     [&board](Seat viewer, Inputs& out) { board.encode_position(viewer, out); });
    }

    Score to_score(double value) const {
        if (stake_ > 0) return score_for((1 + value / stake_) / 2);
        return Score(
            static_cast<int>(std::clamp<double>(value * elo_per_logit<double>, -Score::limit, Score::limit)));
    }

    /// Those of the position last asked about.
    const Inputs& inputs() const { return inputs_; }

private:
    const IModel* model_;
    double stake_;
    Teams teams_;
    bool one_view_;
    // One for each viewer, since the views of two seats differ far more than two positions of a search do.
    std::array<std::unique_ptr<IInference>, max_seats> inferences_;
    Inputs inputs_;
};

inline Score IModel::evaluate(const IBoard& board, Seat seat) const {
    Appraiser appraiser(*this, board);
    return appraiser.to_score(appraiser.value(board, seat));
}

}  // namespace gameframe
