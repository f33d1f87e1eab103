#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <optional>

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
    Teams teams = board.teams();
    Goal goal = goal_of(board, evaluator != nullptr && !knows_leads(evaluator));
    /// Whether a BestFirstSimulator grows the trees.
    bool best_first = evaluator != nullptr && evaluator->as_model() != nullptr && teams.count() == 2 &&
                      !board.traits().chance && !board.traits().hidden;

    Duration time_left() const { return turn.limits.time.value_or(Duration::max()) - budget.elapsed(); }
};

/// Says what a position beyond the tree is worth: by the evaluator, or without one by a random game.
template <class State>
class LeafEvaluator {
public:
    /// A random game that lasts longer counts as a draw.
    static constexpr int longest_playout = 10'000;

    explicit LeafEvaluator(const Job& job)
        : job_(&job),
          traits_(job.board.traits()),
          evaluator_(job.evaluator, job.board),
          repetitions_(known_past(job.board)) {}

    /// Known at compile time wherever the state tells.
    Traits traits() const {
        if constexpr (std::is_same_v<State, BoardState>)
            return traits_;
        else
            return {HasSeats<State> ? traits_.seats : 2, HasChance<State>, HasHiddenInformation<State>,
                    HasMargin<State>};
    }

    Goal goal() const { return traits().scored ? job_->goal : Goal::win; }
    bool has_evaluator() const { return static_cast<bool>(evaluator_); }

    /// The positions of the game and then of the simulation, which its owner must keep up to date.
    Repetitions<State>& repetitions() { return repetitions_; }

    /// How the game ends, if it does, at the last position of `repetitions`.
    std::optional<Outcome> outcome(const State& state) const {
        if constexpr (HasRepetitionKey<State>)
            if (repetitions_.drawn() && !state.outcome()) return Outcome::draw();
        return state.outcome();
    }

    /// Finds what lead a sure win by the evaluator stands for: the largest in a few random games from
    /// `start`.
    void calibrate(const State& start) {
        if (goal() != Goal::lead || !evaluator_ || evaluator_.knows_leads()) return;
        Random same_on_each_thread{Seed()};
        for (int game = 0; game < 16 && !out_of_time(); ++game) {
            State state = start;
            play_out(state, same_on_each_thread);
            repetitions_.rewind();
            if (const auto end = state.outcome())
                for (int seat = 0; seat < traits().seats; ++seat)
                    stake_ = std::max(stake_, std::abs(ending(*end)[Seat(seat).index()] - even));
        }
    }

    /// `end` is as the state gives it.
    Points ending(const Outcome& end) const {
        if constexpr (HasTeams<State>)
            return shared_ending(end.shared_by(job_->teams));
        else
            return shared_ending(end);
    }

    /// It may play on in `state`, at random.
    Points operator()(State& state, Random& random) {
        if (!evaluator_) play_out(state, random);
        return judge(state);
    }

    /// The same, with each move made by `step(state)`.
    template <std::invocable<State&> Step>
    [[gnu::flatten]] Points operator()(State& state, const Step& step) {
        for (int ply = 1; !evaluator_ && ply <= longest_playout && !outcome(state); ++ply) {
            step(state);
            repetitions_.push(state);
            if (ply % stretch == 0 && out_of_time()) break;
        }
        return judge(state);
    }

private:
    /// A long game is played in stretches, so that it cannot outlast the clock.
    static constexpr int stretch = 250;

    /// Earlier positions may hold secrets.
    static Repetitions<State> known_past(const IBoard& board) {
        if constexpr (HasHiddenInformation<State> && HasRepetitionKey<State>)
            return Repetitions<State>(*board.seen_by(board.turn()));
        else
            return Repetitions<State>(board);
    }

    Points shared_ending(const Outcome& shared) const {
        return goal() == Goal::win ? points_for_win<State>(shared, traits())
                                   : points_for_lead(shared, traits().seats, goal());
    }

    Points judge(const State& state) {
        if (const auto end = outcome(state)) return ending(*end);
        Points points{};
        const int sides = HasTeams<State> ? job_->teams.count() : traits().seats;
        for (int index = 0; index < traits().seats; ++index) {
            const Seat seat(index);
            const Seat captain = HasTeams<State> ? job_->teams.captain(seat) : seat;
            if (captain != seat)
                points[seat.index()] = points[captain.index()];
            else
                points[seat.index()] = sides == 2 && index > 0 ? 1 - points[0] : worth(state, seat);
        }
        return points;
    }

    double worth(const State& state, Seat seat) {
        if (evaluator_.knows_leads()) return even + evaluator_.output(state, seat);
        const Score score = evaluator_(state, seat);
        if (goal() == Goal::survival) return score.value();
        const double share = expected_points(score);
        return goal() == Goal::win ? share : even + (2 * share - 1) * stake_;
    }

    /// On its own, the loop has the registers to itself.
    [[gnu::flatten, gnu::noinline]] void play_out(State& state, Random& random) {
        Random local = random;  // so that it can stay in a register
        for (int plies = 0; plies < longest_playout; plies += stretch)
            if (play_randomly(state, repetitions_, local, scratch_, stretch) < stretch || out_of_time())
                break;
        random = local;
    }

    [[gnu::noinline]] bool out_of_time() const {
        return job_->turn.stop.stop_requested() || job_->time_left() <= Duration(0);
    }

    const Job* job_;
    Traits traits_;
    double stake_ = 1;
    StateEvaluator<State> evaluator_;
    Repetitions<State> repetitions_;
    MoveList<typename State::Move> scratch_;
};

}  // namespace gameframe::mcts
