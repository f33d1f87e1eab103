#pragma once

#include <gameframe/search/budget.hpp>
#include <gameframe/search/mcts/points.hpp>
#include <gameframe/search/playout.hpp>
#include <gameframe/search/state_evaluator.hpp>

namespace gameframe::mcts {

/// What the threads of one search share.
struct Job {
    const IBoard& board;
    const IEvaluator* evaluator;
    const Turn& turn;
    Budget& budget;

    Duration time_left() const { return turn.limits.time.value_or(Duration::max()) - budget.elapsed(); }
};

/// Says what a position beyond the tree is worth: by the evaluator, or without one by a random game.
template <class State>
class LeafEvaluator {
public:
    /// A random game that lasts longer counts as a draw.
    static constexpr int longest_playout = 10'000;

    explicit LeafEvaluator(const Job& job)
        : job_(&job), traits_(job.board.traits()), evaluator_(job.evaluator, job.board) {}

    /// Known at compile time wherever the state tells.
    Traits traits() const {
        if constexpr (std::is_same_v<State, BoardState>)
            return traits_;
        else
            return {HasSeats<State> ? traits_.seats : 2, HasChance<State>, HasHiddenInformation<State>,
                    HasMargin<State>};
    }

    Points ending(const Outcome& outcome) const { return points_for<State>(outcome, traits()); }

    /// It may play on in `state`.
    Points operator()(State& state, Random& random) {
        if (!evaluator_) play_out(state, random);
        if (const auto outcome = state.outcome()) return ending(*outcome);
        Points points{};
        const int seats = traits().seats;
        for (int index = 0; index < seats; ++index) {
            const Seat seat(index);
            points[seat.index()] =
                seats == 2 && index == 1 ? 1 - points[0] : expected_points(evaluator_(state, seat));
        }
        return points;
    }

private:
    /// A long game is played in stretches, so that it cannot outlast the clock.
    [[gnu::flatten]] void play_out(State& state, Random& random) {
        constexpr int stretch = 250;
        Random local = random;  // so that it can stay in a register
        for (int plies = 0; plies < longest_playout; plies += stretch)
            if (play_randomly(state, local, scratch_, stretch) < stretch || out_of_time()) break;
        random = local;
    }

    [[gnu::noinline]] bool out_of_time() const {
        return job_->turn.stop.stop_requested() || job_->time_left() <= Duration(0);
    }

    const Job* job_;
    Traits traits_;
    StateEvaluator<State> evaluator_;
    MoveList<typename State::Move> scratch_;
};

}  // namespace gameframe::mcts
