#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <utility>

#include <gameframe/core/abstract_player.hpp>
#include <gameframe/search/imodel.hpp>

namespace gameframe::train {

/// Plays the move after which a model likes the position best. With secrets, it tries them on one deal.
class GreedyPlayer final : public AbstractPlayer {
public:
    GreedyPlayer(std::shared_ptr<const IEvaluator> model, const IBoard& board)
        : AbstractPlayer("greedy"),
          model_(std::move(model)),
          appraiser_(*model_->as_model(), board),
          hidden_(board.traits().hidden),
          by_points_(knows_leads(model_.get())) {}

    Action take_turn(IBoard& board, const Turn& /*turn*/) override {
        const Moves moves = board.moves();
        if (moves.size() == 1) return moves.front();
        const std::unique_ptr<IBoard> dealt = hidden_ ? board.sample(random()) : nullptr;
        IBoard& trial = dealt ? *dealt : board;
        const Seat seat = board.turn();
        const IMove* best = &moves.front();
        double highest = std::numeric_limits<double>::lowest();
        for (const IMove& move : moves) {
            trial.push_move(move);
            const double value = trial.over() ? worth(*trial.outcome(), seat) : appraiser_.value(trial, seat);
            trial.pop_move();
            if (value > highest) highest = value, best = &move;
        }
        return *best;
    }

private:
    double worth(const Outcome& outcome, Seat seat) const {
        return by_points_ ? outcome.lead(seat) : 1e9 * static_cast<int>(outcome.value(seat));
    }

    std::shared_ptr<const IEvaluator> model_;
    Appraiser appraiser_;
    bool hidden_;
    bool by_points_;
};

}  // namespace gameframe::train
