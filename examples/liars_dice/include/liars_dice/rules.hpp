#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include <gameframe/rules.hpp>

namespace liars_dice {
using namespace gameframe;

/// How many of a seat's dice show each face from 1 to 6. Those that may not be seen are counted at `unseen`.
using Hand = std::array<std::uint8_t, 7>;
inline constexpr std::size_t unseen = 0;

/// One round of Liar's dice: raise the bid on what all the dice show, or call the last bidder a liar.
struct Rules {
    static constexpr int most_seats = 4;
    static constexpr int most_dice = 8;

    /// "At least `count` dice show `face`", or `liar`. Bids rise by count, then face.
    struct Move {
        int count;
        int face;

        void apply(Rules& game) const {
            game.challenged = *this == liar;
            if (game.challenged) return;
            game.bid = *this;
            game.mover = next_seat(game.mover, game.seats());
        }
        std::string text() const {
            return *this == liar ? "liar" : std::to_string(count) + "x" + std::to_string(face);
        }
        auto operator<=>(const Move&) const = default;
    };
    static constexpr Move liar{-1, -1};
    static constexpr Move no_bid{0, 6};  ///< Just below the lowest, `1x1`.

    int seat_count = 2;
    int dice_each = 3;
    std::array<Hand, most_seats> hands{};
    Move bid = no_bid;
    Seat mover{0};
    bool challenged = false;

    int seats() const { return seat_count; }
    Seat turn() const { return mover; }
    Seat bidder() const { return Seat((mover.number() + seat_count - 2) % seat_count); }
    int all_dice() const { return seat_count * dice_each; }

    int showing(int face) const {
        int count = 0;
        for (const Hand& hand : hands) count += hand[static_cast<std::size_t>(face)];
        return count;
    }

    void moves(MoveList<Move>& out) const {
        if (bid != no_bid) out.push_back(liar);
        for (int count = bid.count; count <= all_dice(); ++count)
            for (int face = count == bid.count ? bid.face + 1 : 1; face <= 6; ++face)
                out.push_back({count, face});
    }

    std::optional<std::string> why_illegal(const Move& move) const {
        if (move == liar && bid == no_bid)
            return "there is no bid to challenge yet; open with one, such as 1x3";
        if (move == liar) return std::nullopt;
        if (move.face < 1 || move.face > 6) return "a die shows 1 to 6; write the count first, as in 2x5";
        if (move.count < 1 || move.count > all_dice())
            return "bid on 1 to " + std::to_string(all_dice()) + " dice, which is all that there are";
        if (move <= bid)
            return move.text() + " does not beat " + bid.text() +
                   "; bid more dice or a higher face, or call liar";
        return std::nullopt;
    }

    std::optional<Outcome> outcome() const {
        if (!challenged) return std::nullopt;
        return Outcome::loss(showing(bid.face) >= bid.count ? mover : bidder());
    }

    /// What `viewer` may see: its own dice, and all of them once a challenge lifts the cups. A player is
    /// given nothing else.
    Rules seen_by(Seat viewer) const {
        Rules seen = *this;
        for (int seat = 0; seat < seat_count && !challenged; ++seat)
            if (Seat(seat) != viewer) seen.hands[Seat(seat).index()] = {static_cast<std::uint8_t>(dice_each)};
        return seen;
    }

    /// The same with every unseen die rolled: a search's guess at the truth.
    Rules sample(Random& random) const {
        Rules guess = *this;
        for (Hand& hand : guess.hands)
            for (; hand[unseen] > 0; --hand[unseen]) ++hand[1 + random.below(6)];
        return guess;
    }

    static Rules dealt(int seats, int dice, Random& random) {
        return Rules{seats, dice}.seen_by(Seat::spectator).sample(random);
    }
};

}  // namespace liars_dice
