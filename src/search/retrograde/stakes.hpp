#pragma once

#include <array>
#include <cstddef>

#include <gameframe/search/isolver.hpp>

#include "search/retrograde/graph.hpp"

namespace gameframe::retrograde {

using Payoffs = std::array<double, max_seats>;

/// Who plays against whom, and what an ending is worth to each side.
class Stakes {
public:
    explicit Stakes(const IBoard& board)
        : scored_(board.traits().scored), has_verdicts_(gameframe::has_verdicts(board)) {
        const Teams teams = board.teams();
        for (int index = 0; index < teams.seats(); ++index) {
            const Seat seat(index);
            if (teams.captain(seat) == seat) captains_.push_back(seat);
            sides_.at(seat.index()) = teams.captain(seat) == seat ? static_cast<Side>(captains_.size() - 1)
                                                                  : side_of(teams.captain(seat));
        }
    }

    bool scored() const { return scored_; }
    bool has_verdicts() const { return has_verdicts_; }
    int sides() const { return static_cast<int>(captains_.size()); }
    Side side_of(Seat seat) const { return seat.is_player() ? sides_[seat.index()] : chance_side; }

    Payoffs payoffs(const Outcome& outcome) const {
        Payoffs payoffs{};
        for (std::size_t side = 0; side < captains_.size(); ++side)
            payoffs[side] = payoff(outcome, captains_[side]);
        return payoffs;
    }

    double payoff(const Outcome& outcome, Seat seat) const {
        if (!scored_) return static_cast<int>(outcome.value(seat));
        if (has_verdicts_) return outcome.margin(seat);
        // Among rivals, this is a side's points less the mean of all the sides'.
        return sides() == 1 ? outcome.lead(seat) : outcome.lead(seat) * (sides() - 1) / sides();
    }

    /// Whether no ending is better for `seat`.
    bool unbeatable(const Outcome& outcome, Seat seat) const {
        return !scored_ && seat.is_player() && outcome.won(seat);
    }

private:
    bool scored_;
    bool has_verdicts_;
    Seats captains_;
    std::array<Side, max_seats> sides_{};
};

}  // namespace gameframe::retrograde
