#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include <gameframe/cards.hpp>
#include <gameframe/rules.hpp>

namespace hearts {
using namespace gameframe;

inline constexpr std::array all_seats{Seat(0), Seat(1), Seat(2), Seat(3)};
inline constexpr Card two_of_clubs{2, Suit::clubs};
inline constexpr Card queen_of_spades{Card::queen, Suit::spades};
inline constexpr Cards all_hearts = Cards::of(Suit::hearts);

constexpr Seat left_of(Seat seat) { return Seat(seat.number() % 4); }
constexpr int penalty_of(Cards cards) {
    return (cards & all_hearts).size() + (cards.contains(queen_of_spades) ? 13 : 0);
}

/// One hand of Hearts: pass three cards to the left, then avoid taking hearts and the queen of spades.
struct Rules {
    static constexpr int max_margin = 26;

    /// A card to pass or to play.
    struct Move {
        Card card;

        void apply(Rules& game) const { game.passing() ? game.pass(card) : game.play(card); }
        std::string text() const { return card.text(); }
        bool operator==(const Move&) const = default;
    };

    bool partners = false;
    std::array<Cards, 4> cards{};   ///< Each seat's thirteen, played or not. Passes join them all at once.
    std::array<Cards, 4> passed{};  ///< By each seat.
    std::array<Cards, 4> lacks{};   ///< What the play has shown that each seat does not hold.
    std::array<int, 4> taken{};     ///< Penalty points.
    std::array<Card, 52> order{};   ///< The cards played.
    Cards played{};
    Cards trick{};
    int passes = 0;
    std::size_t plays = 0;
    Card best{};    ///< The card that is winning the trick,
    Seat winner{};  ///< and who played it.
    Seat mover{};

    static int seats() { return 4; }
    int team_of(Seat seat) const { return partners ? seat.number() % 2 : seat.number(); }
    Seat turn() const { return mover; }
    bool passing() const { return passes < 12; }
    int passes_by(Seat seat) const { return std::clamp(passes - 3 * (seat.number() - 1), 0, 3); }
    Cards hand(Seat seat) const { return cards[seat.index()] - (passing() ? passed[seat.index()] : played); }

    /// What the mover must play if it can; and failing that, `fallback`.
    Cards required() const {
        if (!trick.empty()) return Cards::of(best.suit());
        if (plays == 0) return two_of_clubs;
        return (played & all_hearts).empty() ? Cards::deck() - all_hearts : Cards::deck();
    }
    Cards fallback() const {
        return plays < 4 ? Cards::deck() - all_hearts - queen_of_spades : Cards::deck();
    }

    Cards legal() const {
        const Cards held = hand(mover);
        if (passing()) return held;
        if (!(held & required()).empty()) return held & required();
        return (held & fallback()).empty() ? held : held & fallback();
    }
    void moves(MoveList<Move>& out) const {
        for (const Card card : legal()) out.push_back({card});
    }

    std::optional<std::string> why_illegal(const Move& move) const {
        if (legal().contains(move.card)) return std::nullopt;
        if (!hand(mover).contains(move.card))
            return "you do not hold " + move.text() + "; choose from your hand";
        if (plays == 0) return "the two of clubs leads; play 2C";
        if (trick.empty()) return "no heart has been played yet; lead another suit";
        if (!(hand(mover) & required()).empty())
            return "you must follow suit; play " + to_string(best.suit());
        return "no points may fall on the first trick; play another card";
    }

    void pass(Card card) {
        passed[mover.index()] |= card;
        mover = Seat(++passes / 3);
        if (passing()) return;
        for (const Seat seat : all_seats) {
            cards[seat.index()] -= passed[seat.index()];
            cards[left_of(seat).index()] |= passed[seat.index()];
        }
        for (const Seat seat : all_seats)
            if (cards[seat.index()].contains(two_of_clubs)) mover = seat;
    }

    void play(Card card) {
        if (!required().contains(card)) lacks[mover.index()] |= required();
        if (!fallback().contains(card)) lacks[mover.index()] |= fallback();
        if (trick.empty() || (card.suit() == best.suit() && card > best)) best = card, winner = mover;
        order[plays++] = card;
        played |= card;
        trick |= card;
        mover = left_of(mover);
        if (plays % 4 != 0) return;
        taken[winner.index()] += penalty_of(trick);
        trick = {};
        mover = winner;
    }

    /// A seat that takes all 26 points "shoots the moon", and gives them to each of the others instead.
    int penalty(Seat seat) const {
        const bool moon = std::ranges::find(taken, 26) != taken.end();
        return moon ? 26 - taken[seat.index()] : taken[seat.index()];
    }

    std::optional<Outcome> outcome() const {
        if (plays < order.size()) return std::nullopt;
        std::array<int, 4> points{};
        for (const Seat seat : all_seats)
            points[seat.index()] = -penalty(seat) - (partners ? penalty(left_of(left_of(seat))) : 0);
        return Outcome::scored(points);
    }

    Move move_seen_by(const Move& move, Seat viewer) const {
        return passing() && viewer != mover ? Move{} : move;
    }

    /// A seat knows its own cards, those that it passed and was passed, and who must lead the two of clubs.
    Rules seen_by(Seat viewer) const {
        Cards known = passing() ? Cards() : played | two_of_clubs;
        if (viewer.is_player()) known |= cards[viewer.index()] | passed[viewer.index()];
        Rules seen = *this;
        for (const Seat seat : all_seats) {
            seen.cards[seat.index()] &= known;
            if (seat != viewer && (passing() || left_of(seat) != viewer)) seen.passed[seat.index()] = {};
        }
        return seen;
    }

    Rules sample(Random& random) const {
        Rules guess = *this;
        CardDealer dealer;
        for (const Seat seat : all_seats) dealer.add_hand(guess.cards[seat.index()], 13, lacks[seat.index()]);
        dealer.deal(random);
        for (const Seat seat : all_seats) {
            Cards& gift = guess.passed[seat.index()];
            const Cards source = guess.cards[(passing() ? seat : left_of(seat)).index()] - gift;
            gift |= source.pick(passes_by(seat) - gift.size(), random);
        }
        return guess;
    }

    bool operator==(const Rules&) const = default;
};

}  // namespace hearts
