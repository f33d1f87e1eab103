#pragma once

#include <algorithm>
#include <cstddef>
#include <type_traits>

#include <gameframe/search/mcts/move_weights.hpp>
#include <gameframe/search/mcts/observer.hpp>
#include <gameframe/search/mcts/tree.hpp>

namespace gameframe::mcts {

/// How a seat with secrets around it moves where the tree has no advice. It uses only what that seat knows.
template <class State>
class PlayoutPolicy {
    using Move = typename State::Move;

public:
    PlayoutPolicy(const IBoard& board, const State& seen, Tree& tree, Random& random)
        : weights_(tree.move_weights(), seat_count(seen), Bytes(tree.spare_memory().count() / 2)) {
        if constexpr (follows_moves)
            for (const IMove& move : board.seen_by(Seat::spectator)->history())
                start_.follow(name_of(move.as<Move>()));
        else
            start_.ply = board.ply();
        if (seat_count(seen) > 1) find_finishers(seen, random);
        active_ = seat_count(seen) > 1 && (named_quickly<Move> || !finishers_.empty());
    }

    /// Whether it does anything that a random game would not.
    bool active() const { return active_; }

    /// Starts a simulation. `learners` has a bit for each seat whose choices `learn` will judge.
    void restart(unsigned learners) {
        context_ = start_;
        weights_.restart(learners);
    }
    void learn(const Points& points) { weights_.learn(points); }

    /// One of `moves`, which are those of the seat on turn.
    Move choose(const State& state, const MoveList<Move>& moves, Random& random) {
        if (moves.size() == 1) return moves.front();
        for (const Move& move : finishers_)
            if (has(moves, move) && expects_to_win(state, move, random)) return move;
        if constexpr (named_quickly<Move>) {
            const auto name = [](const Move& move) { return name_of(move); };
            if (active_ && moves.size() <= MoveWeights::most_moves)
                return moves[weights_.choose(state.turn(), context_, moves, name, random)];
        }
        return random.pick(moves);
    }

    void play(State& state, const Move& move) {
        context_.follow(follows_moves ? name_of(shown_move(state, move, Seat::spectator)) : 0);
        apply_move(state, move);
    }

private:
    static constexpr std::size_t most_finishers = 4;
    /// Without `move_seen_by`, any move may be a sealed bid.
    static constexpr bool follows_moves = HasSecretMoves<State> && named_quickly<Move>;

    static bool has(const MoveList<Move>& moves, const Move& move) {
        return std::find(moves.begin(), moves.end(), move) != moves.end();
    }

    /// Looks along a few random games for moves that end the game where others do not, such as a challenge.
    /// Trying every move at each ply of each playout would cost too much.
    [[gnu::cold, gnu::noinline]] void find_finishers(const State& seen, Random& random) {
        std::size_t tried = 0;
        for (int game = 0; game < 3; ++game) {
            for (State state = seen.sample(random); tried < 1000 && !state.outcome();) {
                list_moves(state, scratch_);
                tried += scratch_.size();
                const Move next = random.pick(scratch_);
                if (state.turn() != Seat::chance && !after(state, next).outcome())
                    for (const Move& move : scratch_)
                        if (finishers_.size() < most_finishers && after(state, move).outcome() &&
                            !has(finishers_, move))
                            finishers_.push_back(move);
                apply_move(state, next);
            }
        }
    }

    /// Whether `move` wins at once in a deal that the mover imagines. To ask the true one would be to peek.
    [[gnu::noinline]] bool expects_to_win(const State& state, const Move& move, Random& random) {
        if (!after(state, move).outcome()) return false;
        State guess = State(state.seen_by(state.turn())).sample(random);
        if constexpr (HasWhyIllegal<State>) {
            if (guess.why_illegal(move)) return false;
        } else {
            list_moves(guess, scratch_);
            if (!has(scratch_, move)) return false;
        }
        apply_move(guess, move);
        const auto outcome = outcome_of(guess);
        return outcome && outcome->won(state.turn());
    }

    MoveWeights weights_;
    Context start_;
    Context context_;
    MoveList<Move> finishers_;
    MoveList<Move> scratch_;
    bool active_ = false;
};

}  // namespace gameframe::mcts
