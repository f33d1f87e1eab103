#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/imove.hpp>
#include <gameframe/core/outcome.hpp>
#include <gameframe/core/random.hpp>
#include <gameframe/core/traits.hpp>
#include <gameframe/core/view.hpp>
#include <gameframe/support/containers.hpp>

namespace gameframe {

class Inputs;
class IPlayer;

/// Who sits where, in seat order. The players are not owned.
using Players = boost::container::static_vector<IPlayer*, max_seats>;
using Seats = boost::container::static_vector<Seat, max_seats>;

/// A game in progress. AbstractBoard implements it from a game's rules, and BoardBase helps to do so by hand.
class IBoard {
public:
    virtual ~IBoard() = default;

    virtual Traits traits() const = 0;
    /// Who moves next, which may be `Seat::chance`. It means nothing once the game is over.
    virtual Seat turn() const = 0;
    /// Empty until the game is over.
    virtual std::optional<Outcome> outcome() const = 0;
    virtual bool over() const = 0;
    /// The same number for seats that are partners. A board written by hand that overrides this must give
    /// outcomes that are `shared_by(teams())`.
    virtual int team_of(Seat seat) const { return seat.number(); }

    /// Why the game is over, such as "checkmate". Empty before the end, or if the position says it all.
    virtual std::string why_over() const {
        if (!drawn_by_repetition()) return {};
        return repetitions_to_draw() == 3 ? "threefold repetition" : "repetition";
    }

    /// In a game that repetition draws, the position exactly and without move counters; otherwise empty. A
    /// board written by hand that overrides this returns a draw from `outcome` if `drawn_by_repetition`.
    virtual std::vector<std::uint64_t> repetition_key() const { return {}; }
    virtual int repetitions_to_draw() const { return default_repetitions_to_draw; }
    /// How often this position has stood since the starting one, this time included. Unless overridden, it
    /// finds out by taking back the moves of a clone.
    virtual int times_position_seen() const {
        const std::vector<std::uint64_t> key = repetition_key();
        int times = 1;
        if (key.empty()) return times;
        const std::unique_ptr<IBoard> earlier = clone();
        for (int left = ply(); left > 0; --left) {
            earlier->pop_move();
            if (earlier->repetition_key() == key) ++times;
        }
        return times;
    }
    bool drawn_by_repetition() const { return times_position_seen() >= repetitions_to_draw(); }

    /// The legal moves; none once the game is over. @throws TooManyMoves
    virtual Moves moves() const = 0;
    /// A legal move: uniform for a seat, weighted for chance. @throws IllegalMove once the game is over.
    virtual IMove random_move(Random& random) const = 0;
    /// How likely a move of `Seat::chance` is, in proportion to the others.
    virtual int chance_weight(const IMove& move) const = 0;
    /// The legal move that `text` means, as a person would type it. @throws IllegalMove
    virtual IMove parse_move(std::string_view text) const = 0;

    /// Plays a move. @throws IllegalMove, changing nothing, if it is illegal or another game's.
    virtual void push_move(const IMove& move) = 0;
    /// Takes back the last move. @throws Error if there is none to take back.
    virtual void pop_move() = 0;
    /// The last move played, if any.
    virtual std::optional<IMove> peek_move() const = 0;
    /// The moves played since the starting position.
    virtual Moves history() const = 0;
    /// How many moves were played since the starting position.
    virtual int ply() const = 0;
    /// Goes back to the starting position.
    virtual void reset() = 0;

    /// An independent copy, with the history and without the players.
    virtual std::unique_ptr<IBoard> clone() const = 0;
    /// A copy with only what a seat or `Seat::spectator` may see. If the game hides anything, moves cannot be
    /// pushed on the copy or popped from it, but they can on a `sample` of it.
    virtual std::unique_ptr<IBoard> seen_by(Seat seat) const = 0;
    /// A playable copy in which all that this board hides is dealt again at random.
    virtual std::unique_ptr<IBoard> sample(Random& random) const = 0;
    /// Hands `add` each board that `sample` could give, with its weight. False if the game does not list
    /// them.
    virtual bool possible_deals(const std::function<void(std::unique_ptr<IBoard>, double)>& /*add*/) const {
        return false;
    }
    /// In a game with secrets, a hash of all that this board knows of the position, if it can make one. It
    /// tells a seat's views apart where the board writes no `position`.
    virtual std::optional<std::uint64_t> state_digest() const { return std::nullopt; }

    /// What `viewer` is shown of a move that is about to be played: all of it, unless it is secret. The
    /// history of a `seen_by` copy, and of its samples, holds the moves in this form.
    virtual IMove move_seen_by(const IMove& move, Seat /*viewer*/) const { return move; }

    /// Adds what `seat` sees of an unfinished position, for a model to read. A game with no encoding adds
    /// nothing.
    virtual void encode_position(Seat /*seat*/, Inputs& /*out*/) const {}

    /// The position on one line, with all that this board knows. Show people that of `seen_by`.
    virtual std::string position() const = 0;
    /// Makes `text` the starting position; `random` deals what it leaves open.
    /// @throws BadInput, changing nothing. It is Unsupported if the game reads no positions.
    virtual void set_position(std::string_view text, Random& random) = 0;

    virtual View view() const = 0;
    /// The view while a move is being composed. `draft` is the text of a `Click::draft`, but comes from
    /// outside. @throws BadInput if it is no such text.
    virtual View draft_view(std::string_view draft) const = 0;
    /// The aim of the game and how to write a move, in a few lines.
    virtual std::string description() const = 0;
    /// A legal move in words, such as "takes a 2 and flips a 5". Empty if its text says it all.
    virtual std::string describe(const IMove& move) const = 0;

    /// A legal move as people write it in this position, such as "Nf3", in one word that `parse_move` reads.
    /// People are shown this, while records and protocols keep the move's `text`.
    virtual std::string notation_of(const IMove& move) const { return move.text(); }
    /// The places that a person clicks to make a legal move, in order, as the view's `Click::select` names
    /// them. A move with none, a place with no cell, and moves with the same places get buttons.
    virtual std::vector<std::string> places_of(const IMove& /*move*/) const { return {}; }

    /// @throws BadInput unless there is a player for each seat.
    virtual void set_players(const Players& players) = 0;
    virtual const Players& players() const = 0;

    Teams teams() const {
        return {traits().seats, [this](Seat seat) { return team_of(seat); }};
    }

    /// The seats that won: none in a draw, or before the end.
    Seats winners() const { return winners_of(outcome()); }

    /// The seat that won, if exactly one did.
    std::optional<Seat> winner() const {
        const Seats seats = winners();
        return seats.size() == 1 ? std::optional(seats.front()) : std::nullopt;
    }

    /// This game's seats that win in `outcome`, which may be a referee's and not the board's own.
    Seats winners_of(const std::optional<Outcome>& outcome) const {
        Seats seats;
        for (int seat = 0; outcome && seat < traits().seats; ++seat)
            if (outcome->won(Seat(seat))) seats.emplace_back(seat);
        return seats;
    }

    /// Reads a move and plays it.
    void play(std::string_view move) { push_move(parse_move(move)); }
};

/// Makes a board at the start of a game, with whatever the set-up deals drawn from the Random.
using DealFunction = std::function<std::unique_ptr<IBoard>(Random&)>;

}  // namespace gameframe
