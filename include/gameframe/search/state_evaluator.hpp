#pragma once

#include <algorithm>
#include <memory>
#include <type_traits>

#include <gameframe/search/board_state.hpp>
#include <gameframe/search/imodel.hpp>

namespace gameframe {

/// Lets one search thread ask any IEvaluator, or none, about a bare state.
template <class State>
class StateEvaluator {
public:
    /// `evaluator` may be null, and must otherwise outlive this.
    StateEvaluator(const IEvaluator* evaluator, const IBoard& board) : evaluator_(evaluator) {
        if (evaluator == nullptr) return;
        if constexpr (HasEncoding<State>) {
            if (const IModel* model = evaluator->as_model()) {
                appraiser_ = std::make_unique<Appraiser>(*model, board);
                knows_leads_ = model->stake() > 0;
                return;
            }
        }
        if constexpr (!by_hand) {
            typed_ = dynamic_cast<const TypedEvaluator<State>*>(evaluator);
            if (typed_ == nullptr) scratch_ = board.clone();
        }
    }

    explicit operator bool() const { return evaluator_ != nullptr; }

    /// The score of an unfinished position, strictly inside ±`Score::limit`; 0 without an evaluator.
    Score operator()(const State& state, Seat seat) {
        return Score(std::clamp(ask(state, seat).value(), 1 - Score::limit, Score::limit - 1));
    }

    /// Whether the evaluator is a model whose `output` is the expected lead in points.
    bool knows_leads() const { return HasEncoding<State> && (by_hand || HasMargin<State>) && knows_leads_; }

    /// A model's own, which is finer than a Score.
    double output([[maybe_unused]] const State& state, [[maybe_unused]] Seat seat) {
        if constexpr (HasEncoding<State>)
            return appraiser_->value(seat, state.turn(),
                                     [&state](Seat viewer, Inputs& out) { encode_view(state, viewer, out); });
        else
            return 0;
    }

private:
    static constexpr bool by_hand = std::is_same_v<State, BoardState>;

    Score ask(const State& state, Seat seat) {
        if constexpr (!by_hand)
            if (typed_ != nullptr) return typed_->score(state, seat);
        if (evaluator_ == nullptr) return {};
        if constexpr (HasEncoding<State>)
            if (appraiser_) return appraiser_->to_score(output(state, seat));
        if constexpr (by_hand) {
            return evaluator_->evaluate(state.board(), seat);
        } else {
            static_cast<AbstractBoard<State>&>(*scratch_).set_state(state);
            return evaluator_->evaluate(*scratch_, seat);
        }
    }

    const IEvaluator* evaluator_;
    const TypedEvaluator<State>* typed_ = nullptr;
    std::unique_ptr<IBoard> scratch_;
    std::conditional_t<HasEncoding<State>, std::unique_ptr<Appraiser>, std::nullptr_t> appraiser_{};
    bool knows_leads_ = false;
};

}  // namespace gameframe
