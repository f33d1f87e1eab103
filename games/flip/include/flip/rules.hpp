#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include <flip/dice.hpp>
#include <flip/takes.hpp>
#include <gameframe/rules.hpp>

namespace gameframe::flip {

struct Position;

/// What a move overwrites, and so cannot work out again when it is taken back.
struct Overwritten {
    int played = 0;
    Dice unflippable{};
    bool played_flippable = false;
};

/// Takes `take` from the middle, then turns over one of the mover's flippable dice that shows `value`.
struct Flip {
    Dice take;
    int value = 0;

    Overwritten apply(Position& game) const;
    void undo(Position& game, const Overwritten& before) const;
    std::optional<std::string> why_illegal(const Position& game) const;
    std::string text() const { return take.text() + 'f' + std::to_string(value); }
    std::string in_words() const;
    bool operator==(const Flip&) const = default;
};

/// Takes `take` from the middle, then sends one of the opponent's dice that shows `value` there.
struct Play {
    Dice take;
    int value = 0;

    Overwritten apply(Position& game) const;
    void undo(Position& game, const Overwritten& before) const;
    std::optional<std::string> why_illegal(const Position& game) const;
    std::string text() const { return take.text() + 'p' + std::to_string(value); }
    std::string in_words() const;
    bool operator==(const Play&) const = default;
};

/// A position of Flip. The hands swap places after each move, so that no rule has to ask whose turn it is.
struct Position {
    using Move = std::variant<Flip, Play>;

    Hand mover{};
    Hand waiter{};
    Dice middle{};   ///< With the die just played.
    int played = 0;  ///< The value just played, or 0.
    Seat seat{0};    ///< The mover's.

    /// An opening with `dice` dice a side. The lower total starts.
    static Position rolled(int dice, Random& random);

    Seat turn() const { return seat; }
    const Hand& hand(Seat owner) const { return owner == seat ? mover : waiter; }
    bool can_take() const { return middle.lowest() < played; }

    std::optional<Outcome> outcome() const {
        if (!mover.all().empty() || can_take()) return std::nullopt;
        return Outcome::loss(seat);
    }

    void moves(MoveList<Move>& out) const {
        for_each_take(
            [&](Dice take) { for_each_act(take, [&out](const auto& act) { out.emplace_back(act); }); });
    }

    /// Calls `visit` with each Play and each Flip that may follow this take.
    template <class Visit>
    void for_each_act(Dice take, const Visit& visit) const {
        if ((mover.all() + take).empty()) return;
        waiter.all().for_each_from_highest([&](int value) { visit(Play{take, value}); });
        (mover.flippable + take).for_each_from_lowest([&](int value) { visit(Flip{take, value}); });
    }

    /// Calls `visit` with each set of dice that the mover may take, the empty one last.
    template <class Visit>
    void for_each_take(const Visit& visit) const {
        takes.for_each(middle, played, visit);
    }

    /// The most dice that the mover can take now.
    int most_takeable() const {
        int count = 0;
        Dice left = middle;
        for (int worth = left.lowest(); worth < played; worth += left.lowest()) {
            left -= Dice::one(left.lowest());
            ++count;
        }
        return count;
    }

    /// Why the mover may not take these dice, if it may not.
    std::optional<std::string> why_not_take(Dice dice) const;

    std::optional<std::string> why_illegal(const Move& move) const {
        return std::visit([this](const auto& kind) { return kind.why_illegal(*this); }, move);
    }

    /// Take many dice, and play low ones, which give little back.
    static int priority(const Move& move) {
        const int taken = std::visit([](const auto& kind) { return kind.take.size(); }, move);
        const Play* play = std::get_if<Play>(&move);
        return 8 * taken + (play != nullptr ? opposite(play->value) : 0);
    }

    std::array<std::uint64_t, 3> key() const {
        const auto pack = [](std::uint64_t high, Dice low) { return high << 32 | low.bits(); };
        return {pack(mover.flippable.bits(), mover.unflippable),
                pack(waiter.flippable.bits(), waiter.unflippable),
                pack(2 * static_cast<std::uint64_t>(played) + seat.index(), middle)};
    }

    /// What stands where, for `gameframe train`: how many dice of each value lie in each place.
    void encode_position(Seat viewer, Inputs& out) const {
        const Hand& own = hand(viewer);
        const Hand& other = hand(opponent(viewer));
        const auto counts = out.list(5 * faces, most_dice + 1);
        int place = 0;
        for (const Dice dice : {own.flippable, own.unflippable, other.flippable, other.unflippable, middle})
            for (int value = 1; value <= faces; ++value) counts.put(place++, dice.count(value));
        out.number(played, faces);
    }

    bool operator==(const Position&) const = default;

    // The steps that moves are made of.
    void take(Dice dice) { middle -= dice, mover.flippable += dice; }
    void put_back(Dice dice) { mover.flippable -= dice, middle += dice; }
    void change_turn(int just_played) {
        played = just_played;
        std::swap(mover, waiter);
        seat = opponent(seat);
    }
};

inline Overwritten Flip::apply(Position& game) const {
    const Overwritten before{game.played};
    game.take(take);
    game.mover.flippable -= Dice::one(value);
    game.mover.unflippable += Dice::one(opposite(value));
    game.change_turn(0);
    return before;
}

inline void Flip::undo(Position& game, const Overwritten& before) const {
    game.change_turn(before.played);
    game.mover.unflippable -= Dice::one(opposite(value));
    game.mover.flippable += Dice::one(value);
    game.put_back(take);
}

inline Overwritten Play::apply(Position& game) const {
    // Of two equal dice the flippable one goes: leaving it would only give the opponent more options.
    const Overwritten before{game.played, game.mover.unflippable, game.waiter.flippable.count(value) > 0};
    game.take(take);
    game.waiter.flippable -= before.played_flippable ? Dice::one(value) : Dice();
    game.waiter.unflippable -= before.played_flippable ? Dice() : Dice::one(value);
    game.middle += Dice::one(value);
    game.mover = {game.mover.all(), {}};
    game.change_turn(value);
    return before;
}

inline void Play::undo(Position& game, const Overwritten& before) const {
    game.change_turn(before.played);
    game.mover.flippable -= before.unflippable;
    game.mover.unflippable = before.unflippable;
    game.middle -= Dice::one(value);
    (before.played_flippable ? game.waiter.flippable : game.waiter.unflippable) += Dice::one(value);
    game.put_back(take);
}

}  // namespace gameframe::flip
