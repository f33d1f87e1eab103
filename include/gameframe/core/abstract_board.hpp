#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <gameframe/core/board_base.hpp>
#include <gameframe/core/game_state.hpp>
#include <gameframe/core/move_history.hpp>
#include <gameframe/core/position_history.hpp>
#include <gameframe/core/state_hooks.hpp>
#include <gameframe/support/object_bytes.hpp>
#include <gameframe/support/shared_stack.hpp>

namespace gameframe {

namespace detail {

/// What takes a move back: the token that the move returned, or else a copy of the state.
template <class State>
struct Undo {
    using Type = State;
};
template <HasUndo State>
struct Undo<State> {
    using Type = decltype(apply_move(std::declval<State&>(), std::declval<const typename State::Move&>()));
};

template <class State>
concept HasPlainSecrets =
    HasHiddenInformation<State> && std::is_trivially_copyable_v<State> && HasPlainBytes<State>;

}  // namespace detail

/// Turns a game's rules (see GameState) into an IBoard. Derive from it to say how the game looks: override
/// `view`, `description`, `position`, `read_position` and `read_move` as you need, and build it with
/// make_board(). Those overrides read `state()`, which in a seat's copy is already masked.
template <class Rules>
class AbstractBoard : public BoardBase {
    static_assert(check_game_state<Rules>());
    static_assert(fits_in_imove<typename Rules::Move>,
                  "gameframe: a 'Move' must be plain data of at most 56 bytes; use numbers and std::array "
                  "in place of std::string or std::vector");

public:
    using State = Rules;
    using Move = typename State::Move;

    explicit AbstractBoard(const State& start = {})
        : start_(start), state_(start), outcome_(outcome_of(start)) {
        const int seats = seat_count(start);
        if (seats < 1 || seats > max_seats)
            throw Unsupported("a game needs 1 to 8 seats, not " + std::to_string(seats));
        positions_.restart(start);
    }

    const State& state() const { return state_; }

    /// Makes `start` the starting position, and forgets the moves played.
    void set_state(const State& start) {
        start_ = start;
        masked_ = false;
        restart();
    }

    /// The last move played, if any.
    std::optional<Move> last_move() const {
        return played_.moves().empty() ? std::nullopt : std::optional(played_.moves().top());
    }

    const detail::PositionHistory<State>& position_history() const { return positions_; }

    Traits traits() const final { return traits_of(state_); }
    Seat turn() const final { return state_.turn(); }
    std::optional<Outcome> outcome() const final { return outcome_; }

    bool over() const final { return outcome_.has_value(); }

    int team_of(Seat seat) const override {
        if constexpr (HasTeams<State>)
            return state_.team_of(seat);
        else
            return seat.number();
    }

    std::vector<std::uint64_t> repetition_key() const final {
        if constexpr (HasRepetitionKey<State>)
            return key_words(state_.repetition_key());
        else
            return {};
    }

    int repetitions_to_draw() const final { return repetitions_to_draw_of<State>(); }
    int times_position_seen() const final { return positions_.times_seen(); }

    [[gnu::flatten]] Moves moves() const final {
        MoveList<Move> legal;
        if (!outcome_) state_.moves(legal);
        return Moves(legal.begin(), legal.end());
    }

    IMove random_move(Random& random) const final {
        if (outcome_) require_unfinished();
        MoveList<Move> scratch;
        return IMove(draw_move(state_, random, scratch));
    }

    int chance_weight([[maybe_unused]] const IMove& move) const final {
        if constexpr (HasChance<State>)
            return state_.chance_weight(move.as<Move>());
        else
            return 1;
    }

    IMove parse_move(std::string_view text) const final {
        require_unfinished();
        const Move move = read_move(text);
        require_legal(move);
        return IMove(move);
    }

    void push_move(const IMove& move) final { push_move(move.as<Move>()); }

    /// Plays a typed move, with the same checks.
    void push_move(const Move& move) {
        require_unmasked();
        if (outcome_) require_unfinished();
        require_legal(move);
        advance(move);
    }

    void pop_move() final {
        require_unmasked();
        if (undo_.empty()) throw Error("there is no move to take back");
        if constexpr (HasUndo<State>)
            undo_move(state_, played_.moves().top(), undo_.top());
        else
            state_ = undo_.top();
        undo_.pop();
        played_.pop();
        positions_.pop();
        outcome_.reset();
    }

    std::optional<IMove> peek_move() const final {
        return played_.moves().empty() ? std::nullopt : std::optional(IMove(played_.moves().top()));
    }

    Moves history() const final {
        Moves moves;
        played_.moves().for_each([&moves](const Move& move) { moves.emplace_back(move); });
        std::reverse(moves.begin(), moves.end());
        return moves;
    }

    int ply() const final { return static_cast<int>(played_.moves().size()); }

    void reset() final {
        require_unmasked();
        restart();
    }

    std::unique_ptr<IBoard> seen_by([[maybe_unused]] Seat seat) const final {
        if constexpr (HasHiddenInformation<State>) {
            std::unique_ptr<IBoard> copy = copy_at(state_.seen_by(seat), true);
            static_cast<AbstractBoard&>(*copy).played_.keep_view_of(seat);
            return copy;
        } else {
            return clone();
        }
    }

    IMove move_seen_by(const IMove& move, [[maybe_unused]] Seat viewer) const final {
        if constexpr (HasSecretMoves<State>) {
            require_unfinished();
            require_legal(move.as<Move>());
            return IMove(shown_move(state_, move.as<Move>(), viewer));
        } else {
            return move;
        }
    }

    std::unique_ptr<IBoard> sample([[maybe_unused]] Random& random) const final {
        if constexpr (HasHiddenInformation<State>)
            if (masked_) return copy_at(state_.sample(random), false);
        return clone();
    }

    bool possible_deals(
        [[maybe_unused]] const std::function<void(std::unique_ptr<IBoard>, double)>& add) const final {
        if constexpr (HasPossibleDeals<State>)
            state_.possible_deals(
                AddDeal<State>([&](const State& deal, double weight) { add(copy_at(deal, false), weight); }));
        return HasPossibleDeals<State>;
    }

    std::optional<std::uint64_t> state_digest() const final {
        if constexpr (detail::HasPlainSecrets<State>)
            return hash_words(words_of(state_));
        else if constexpr (HasHiddenInformation<State> && HasKey<State>)
            return hash_words(state_.key());
        else
            return std::nullopt;
    }

    void encode_position([[maybe_unused]] Seat seat, [[maybe_unused]] Inputs& out) const final {
        if constexpr (HasEncoding<State>) encode_view(state_, seat, out);
    }

    void set_position(std::string_view text, Random& random) final { set_state(read_position(text, random)); }

protected:
    /// The move that `text` spells, legal or not. Override it to accept other spellings, or if the moves are
    /// too many to list. @throws IllegalMove
    virtual Move read_move(std::string_view text) const {
        return BoardBase::parse_move(text).template as<Move>();
    }

    /// The state that `text` spells, under the options of `state()`: the inverse of `position`. `random`
    /// deals what the text leaves open. @throws BadInput
    virtual State read_position(std::string_view /*text*/, Random& /*random*/) const { refuse_position(); }

private:
    [[gnu::flatten, gnu::always_inline]] void advance(const Move& move) {
        played_.push(state_, move);
        if constexpr (HasUndo<State>) {
            undo_.push(apply_move(state_, move));
        } else {
            undo_.push(state_);
            apply_move(state_, move);
        }
        positions_.push(state_);
        if (const auto outcome = outcome_of(state_))
            outcome_ = *outcome;
        else if (positions_.times_seen() >= repetitions_to_draw_of<State>())
            outcome_ = Outcome::draw();
    }

    void require_legal(const Move& move) const {
        if constexpr (HasWhyIllegal<State>) {
            if (const auto reason = state_.why_illegal(move)) throw IllegalMove(*reason);
        } else {
            MoveList<Move> legal;
            state_.moves(legal);
            if (std::find(legal.begin(), legal.end(), move) == legal.end()) refuse(move_text(move));
        }
    }

    void require_unmasked() const {
        if (HasHiddenInformation<State> && masked_)
            throw Error("a seat's copy of a game with secrets cannot be played on; play on a sample() of it");
    }

    void restart() {
        state_ = start_;
        outcome_ = outcome_of(state_);
        played_.clear();
        positions_.restart(state_);
        undo_.clear();
    }

    /// A copy that keeps the moves, and no earlier state or key, since those may hold secrets.
    std::unique_ptr<IBoard> copy_at(const State& state, bool masked) const {
        std::unique_ptr<IBoard> copy = clone();
        auto& board = static_cast<AbstractBoard&>(*copy);
        board.start_ = board.state_ = state;
        board.masked_ = masked;
        board.undo_.clear();
        board.positions_.restart(state);
        return copy;
    }

    State start_;
    State state_;
    std::optional<Outcome> outcome_;
    bool masked_ = false;
    detail::MoveHistory<State> played_;
    [[no_unique_address]] detail::PositionHistory<State> positions_;
    detail::SharedStack<typename detail::Undo<State>::Type> undo_;
};

/// `Board` with the one member that only the most derived class can write.
template <class Board>
class Cloneable final : public Board {
    // A member that lacks its `const` would hide the one it was meant to override, and never be called.
    static_assert(
        requires(const Board& board) { board.view(); },
        "gameframe: the board's 'view' must be public, and declared as: View view() const override");
    static_assert(
        requires(const Board& board) { board.position(); },
        "gameframe: the board's 'position' must be public, and declared as: std::string position() const "
        "override");
    static_assert(
        requires(const Board& board) { board.description(); },
        "gameframe: the board's 'description' must be public, and declared as: std::string description() "
        "const override");

public:
    using Board::Board;
    std::unique_ptr<IBoard> clone() const override { return std::make_unique<Cloneable>(*this); }
};

/// Builds a board, supplying `clone` unless the class has its own: `auto board = make_board<NimBoard>();`
template <class Board, class... Arguments>
auto make_board(Arguments&&... arguments) {
    return std::conditional_t<std::is_final_v<Board>, Board, Cloneable<Board>>(
        std::forward<Arguments>(arguments)...);
}

}  // namespace gameframe
