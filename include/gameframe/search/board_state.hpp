#pragma once

#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include <gameframe/core/ievaluator.hpp>

namespace gameframe {

/// Any IBoard as a GameState, which gives a board written by hand the same searches. Copying it clones the
/// board. It has the hooks for seats, teams, chance and secrets whether the game needs them or not, so
/// searches must ask `IBoard::traits` what the game really has.
class BoardState {
public:
    struct Move {
        std::optional<IMove> move;

        void apply(BoardState& state) const { state.board_->push_move(move.value()); }
        std::string text() const { return move.value().text(); }
        bool operator==(const Move&) const = default;
    };

    explicit BoardState(std::unique_ptr<IBoard> board) : board_(std::move(board)) {}
    BoardState(const BoardState& other) : board_(other.board_->clone()) {}
    BoardState(BoardState&&) noexcept = default;
    BoardState& operator=(BoardState other) noexcept {
        board_ = std::move(other.board_);
        return *this;
    }
    ~BoardState() = default;

    const IBoard& board() const { return *board_; }

    Seat turn() const { return board_->turn(); }
    std::optional<Outcome> outcome() const { return board_->outcome(); }
    void moves(MoveList<Move>& out) const {
        for (const IMove& move : board_->moves()) out.push_back({move});
    }

    int seats() const { return board_->traits().seats; }
    int chance_weight(const Move& move) const { return board_->chance_weight(move.move.value()); }
    Move random_move(Random& random) const { return {board_->random_move(random)}; }
    int team_of(Seat seat) const { return board_->team_of(seat); }
    Move move_seen_by(const Move& move, Seat viewer) const {
        return {board_->move_seen_by(move.move.value(), viewer)};
    }
    void encode_position(Seat seat, Inputs& out) const { board_->encode_position(seat, out); }
    BoardState seen_by(Seat seat) const { return BoardState(board_->seen_by(seat)); }
    BoardState sample(Random& random) const { return BoardState(board_->sample(random)); }

private:
    std::unique_ptr<IBoard> board_;
};

/// The state that searches use for a class of board.
template <class Board>
struct SearchState {
    using Type = BoardState;
};
template <class Board>
    requires std::is_base_of_v<AbstractBoard<typename Board::State>, Board>
struct SearchState<Board> {
    using Type = typename Board::State;
};

/// A copy of the board's position, for a search to work on.
template <class State>
State state_of(const IBoard& board) {
    if constexpr (std::is_same_v<State, BoardState>)
        return BoardState(board.clone());
    else
        return board_of<State>(board).state();
}

/// A search's move as the board takes it.
template <class Move>
IMove to_imove(const Move& move) {
    if constexpr (std::is_same_v<Move, BoardState::Move>)
        return move.move.value();
    else
        return IMove(move);
}

}  // namespace gameframe
