#pragma once

#include <utility>

#include <gameframe/core/abstract_board.hpp>
#include <gameframe/core/score.hpp>

namespace gameframe {

class IModel;

/// Judges unfinished positions. Several threads may call one evaluator at once.
class IEvaluator {
public:
    virtual ~IEvaluator() = default;

    /// The position's worth to `seat`, which need not be on turn. In a two-seat game, the opponent's score
    /// should be the negative of it.
    virtual Score evaluate(const IBoard& board, Seat seat) const = 0;

    /// Null unless this is a trained model, which searches have a quicker way to ask.
    virtual const IModel* as_model() const { return nullptr; }
};

/// The board as one built on `State`. @throws Unsupported if it is another game's.
template <class State>
const AbstractBoard<State>& board_of(const IBoard& board) {
    const auto* typed = dynamic_cast<const AbstractBoard<State>*>(&board);
    if (typed == nullptr) throw Unsupported("this evaluator or player was written for another game's state");
    return *typed;
}

/// An evaluator that reads the state itself. A search reaches it with one indirect call and no board.
template <class State>
class TypedEvaluator : public IEvaluator {
public:
    virtual Score score(const State& state, Seat seat) const = 0;

    Score evaluate(const IBoard& board, Seat seat) const final {
        return score(board_of<State>(board).state(), seat);
    }
};

/// A TypedEvaluator made of a function `Score(const State&, Seat)`.
template <class State, class Function>
class FunctionEvaluator final : public TypedEvaluator<State> {
public:
    explicit FunctionEvaluator(Function function = {}) : function_(std::move(function)) {}

    Score score(const State& state, Seat seat) const override { return function_(state, seat); }

private:
    Function function_;
};

}  // namespace gameframe
