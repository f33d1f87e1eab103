#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <type_traits>

#include <gameframe/search/board_state.hpp>
#include <gameframe/support/elo.hpp>

namespace gameframe {

/// The share of the points, from 0 to 1, that a seat with this score should earn.
inline float expected_points(Score score) { return share_for_elo(static_cast<float>(score.value())); }

/// The inverse of expected_points().
inline Score score_for(double points) {
    const double share = std::clamp(points, 1e-6, 1 - 1e-6);
    return Score(static_cast<int>(std::lround(elo_for_share(share))));
}

/// Lets one search thread ask any IEvaluator, or none, about a bare state.
template <class State>
class StateEvaluator {
public:
    /// `evaluator` may be null, and must otherwise outlive this.
    StateEvaluator(const IEvaluator* evaluator, const IBoard& board)
        : evaluator_(evaluator), typed_(dynamic_cast<const TypedEvaluator<State>*>(evaluator)) {
        if (evaluator != nullptr && typed_ == nullptr) scratch_ = board.clone();
    }

    explicit operator bool() const { return evaluator_ != nullptr; }

    /// The score of an unfinished position, strictly inside ±`Score::limit`; 0 without an evaluator.
    Score operator()(const State& state, Seat seat) {
        return Score(std::clamp(ask(state, seat).value(), 1 - Score::limit, Score::limit - 1));
    }

private:
    Score ask(const State& state, Seat seat) {
        if (typed_ != nullptr) return typed_->score(state, seat);
        if (evaluator_ == nullptr) return {};
        static_cast<AbstractBoard<State>&>(*scratch_).set_state(state);
        return evaluator_->evaluate(*scratch_, seat);
    }

    const IEvaluator* evaluator_;
    const TypedEvaluator<State>* typed_;
    std::unique_ptr<IBoard> scratch_;
};

template <>
class StateEvaluator<BoardState> {
public:
    StateEvaluator(const IEvaluator* evaluator, const IBoard& /*board*/) : evaluator_(evaluator) {}

    explicit operator bool() const { return evaluator_ != nullptr; }

    Score operator()(const BoardState& state, Seat seat) const {
        if (evaluator_ == nullptr) return {};
        return std::clamp(evaluator_->evaluate(state.board(), seat), Score(1 - Score::limit),
                          Score(Score::limit - 1));
    }

private:
    const IEvaluator* evaluator_;
};

}  // namespace gameframe
