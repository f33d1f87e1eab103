#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include <gameframe/cards/card.hpp>
#include <gameframe/rules.hpp>

namespace leduc {
using namespace gameframe;

/// Each is the letter that stands for it in a position.
enum class Act : char { none, deal = 'd', check = 'x', bet = 'b', call = 'c', raise = 'r', fold = 'f' };

/// One hand of Leduc poker: a private card each, a round of betting, a public card, and another round. The
/// deal is chance moves, of which the first two are secret.
struct Leduc {
    static constexpr Cards deck =
        Cards::ranks(Card::jack, Card::king) & (Cards::of(Suit::hearts) | Cards::of(Suit::spades));
    static constexpr int max_margin = 2 * (1 + 2 * 2 + 2 * 4);

    struct Move {
        Act act;
        Card card{};  ///< For a deal.

        void apply(Leduc& game) const {
            if (act == Act::deal)
                game.cards[game.dealt++] = card;
            else
                game.wager(act);
        }
        std::string text() const {
            switch (act) {
                case Act::check: return "check";
                case Act::bet: return "bet";
                case Act::call: return "call";
                case Act::raise: return "raise";
                case Act::fold: return "fold";
                default: return card.text();
            }
        }
        bool operator==(const Move&) const = default;
    };

    struct Round {
        std::array<Act, 4> acts{};
        std::uint8_t count = 0;

        bool ends_in(Act act) const { return count > 0 && acts[count - 1U] == act; }
        bool closed() const { return ends_in(Act::call) || (count == 2 && ends_in(Act::check)); }
    };

    std::array<Card, 3> cards{};  ///< Each seat's, and then the public one.
    std::uint8_t dealt = 0;
    std::array<Round, 2> rounds{};
    std::array<std::uint8_t, 2> stakes{1, 1};

    const Round& round() const { return rounds[dealt / 3U]; }
    int bet_size() const { return dealt == 3 ? 4 : 2; }
    bool showdown() const { return rounds[1].closed(); }
    Cards unseen() const { return deck - Cards{cards[0], cards[1], cards[2]}; }
    Seat turn() const { return dealt < 2 || round().closed() ? Seat::chance : Seat(round().count % 2); }

    void moves(MoveList<Move>& out) const {
        if (turn() == Seat::chance) {
            for (const Card card : unseen()) out.push_back({Act::deal, card});
        } else if (stakes[0] == stakes[1]) {
            out.insert(out.end(), {{Act::check}, {Act::bet}});
        } else {
            out.insert(out.end(), {{Act::fold}, {Act::call}});
            if (round().ends_in(Act::bet)) out.push_back({Act::raise});
        }
    }
    static int chance_weight(const Move& /*move*/) { return 1; }

    void wager(Act act) {
        const int more = act == Act::bet || act == Act::raise ? bet_size() : 0;
        if (act != Act::fold)
            stakes[turn().index()] = static_cast<std::uint8_t>(std::ranges::max(stakes) + more);
        Round& now = rounds[dealt / 3U];
        now.acts[now.count++] = act;
    }

    /// A pair beats any card.
    int strength(std::size_t seat) const {
        return cards[seat].rank() + (cards[seat].rank() == cards[2].rank() ? Card::ace : 0);
    }

    /// The points are the chips won.
    std::optional<Outcome> outcome() const {
        if (!showdown() && !round().ends_in(Act::fold)) return std::nullopt;
        const int ahead = showdown() ? strength(0) - strength(1) : stakes[0] - stakes[1];
        const int won = std::clamp(ahead, -1, 1) * std::ranges::min(stakes);
        return Outcome::scored({won, -won});
    }

    Move move_seen_by(const Move& move, Seat viewer) const {
        return dealt < 2 && viewer != Seat(dealt) ? Move{Act::deal} : move;
    }
    Leduc seen_by(Seat viewer) const {
        Leduc seen = *this;
        for (const Seat seat : {Seat(0), Seat(1)})
            if (seat != viewer && !showdown()) seen.cards[seat.index()] = Card();
        return seen;
    }
    Leduc sample(Random& random) const {
        Leduc guess = *this;
        for (std::size_t place = 0; place < dealt; ++place)
            if (cards[place].face_down()) guess.cards[place] = guess.unseen().pick(random);
        return guess;
    }
};

}  // namespace leduc
