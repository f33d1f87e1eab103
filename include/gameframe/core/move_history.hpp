#pragma once

#include <cstddef>

#include <gameframe/core/state_hooks.hpp>
#include <gameframe/support/shared_stack.hpp>

namespace gameframe::detail {

/// The moves played on a board.
template <class State>
class MoveHistory {
public:
    using Move = typename State::Move;

    const SharedStack<Move>& moves() const { return moves_; }
    void push(const State& /*before*/, const Move& move) { moves_.push(move); }
    void pop() { moves_.pop(); }
    void clear() { moves_.clear(); }
    void keep_view_of(Seat /*viewer*/) {}

private:
    SharedStack<Move> moves_;
};

/// With secret moves it also keeps each viewer's version, since only the position before a move tells that.
template <HasSecretMoves State>
class MoveHistory<State> {
public:
    using Move = typename State::Move;

    const SharedStack<Move>& moves() const { return moves_; }

    void push(const State& before, const Move& move) {
        shown_.resize(static_cast<std::size_t>(seat_count(before)) + 1);
        for (int place = 0; SharedStack<Move>& shown : shown_) {
            shown.push(before.move_seen_by(move, place == 0 ? Seat::spectator : Seat(place - 1)));
            ++place;
        }
        moves_.push(move);
    }

    void pop() {
        for (SharedStack<Move>& shown : shown_) shown.pop();
        moves_.pop();
    }

    void clear() {
        shown_.clear();
        moves_.clear();
    }

    /// Forgets all that `viewer` was not shown. Of what the others saw, it knows only what was public.
    void keep_view_of(Seat viewer) {
        if (shown_.empty()) return;
        const std::size_t own = viewer.is_player() ? viewer.index() + 1 : 0;
        moves_ = shown_.at(own);
        for (std::size_t place = 1; place < shown_.size(); ++place)
            if (place != own) shown_[place] = shown_.front();
    }

private:
    SharedStack<Move> moves_;
    boost::container::static_vector<SharedStack<Move>, max_seats + 1>
        shown_;  // the spectator's, then each seat's
};

}  // namespace gameframe::detail
