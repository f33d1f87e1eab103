#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include <gameframe/rules.hpp>

namespace gameframe::test {

/// Kuhn poker with no more than a game with secrets must have: the set-up deals, and there is no position
/// text. `Bets` holds a letter for each pass and bet, and is plain data or not.
template <class Bets>
struct Kuhn {
    static constexpr int max_margin = 4;

    struct Move {
        bool bets;

        void apply(Kuhn& game) const { game.bets[game.made++] = bets ? 'b' : 'p'; }
        std::string text() const { return bets ? "bet" : "pass"; }
        bool operator==(const Move&) const = default;
    };

    std::array<int, 2> cards{};  ///< From 1 to 3, or 0 if unseen.
    Bets bets{' ', ' ', ' '};
    std::size_t made = 0;

    Kuhn() = default;
    explicit Kuhn(Random& random) : Kuhn(Kuhn().sample(random)) {}

    Seat turn() const { return Seat(static_cast<int>(made % 2)); }
    static void moves(MoveList<Move>& out) { out.insert(out.end(), {{false}, {true}}); }

    std::optional<Outcome> outcome() const {
        if (made < 2 || (made == 2 && bets[0] == 'p' && bets[1] == 'b')) return std::nullopt;
        const char last = bets[made - 1];
        const bool first_wins = last == bets[made - 2] ? cards[0] > cards[1] : made == 2;
        const int won = (first_wins ? 1 : -1) * (last == 'b' ? 2 : 1);
        return Outcome::scored({won, -won});
    }

    Kuhn seen_by(Seat viewer) const {
        Kuhn seen = *this;
        for (const Seat seat : {Seat(0), Seat(1)})
            if (seat != viewer) seen.cards[seat.index()] = 0;
        return seen;
    }

    Kuhn sample(Random& random) const {
        Kuhn guess = *this;
        for (std::size_t seat = 0; seat < 2; ++seat)
            while (guess.cards[seat] == 0)
                if (const int card = random.random_int(1, 3); card != guess.cards[1 - seat])
                    guess.cards[seat] = card;
        return guess;
    }
};

/// A game that a seed makes up. The set-up deals each seat a coin, at uneven odds. Then come five moves, by
/// any seat or by chance, of which some are seen by only one seat. Every ending has points of its own.
struct MadeUpGame {
    static constexpr int max_margin = 10;
    static constexpr std::size_t length = 5;
    static constexpr int blank = -1;

    struct Move {
        int value;

        void apply(MadeUpGame& game) const { game.played[game.made++] = value; }
        std::string text() const { return std::to_string(value); }
        bool operator==(const Move&) const = default;
    };

    std::uint64_t seed = 0;
    int seat_count = 2;
    std::array<int, 3> coins{blank, blank, blank};
    std::array<int, length> played{};
    std::size_t made = 0;

    int roll(std::uint64_t question, std::uint64_t about, int sides) const {
        return static_cast<int>(Seed(seed).derive(about * 8 + question).value() %
                                static_cast<std::uint64_t>(sides));
    }
    int seats() const { return seat_count; }
    Seat mover_at(std::size_t ply) const {
        return Seat(roll(0, ply, 2 * seat_count + 1) % (seat_count + 1) == seat_count
                        ? -1
                        : roll(1, ply, seat_count));
    }
    Seat turn() const { return mover_at(made); }
    int choices_at(std::size_t ply) const { return 1 + (roll(2, ply, 5) + 1) / 2; }
    bool sees(Seat viewer, std::size_t ply) const {
        const Seat confidant = mover_at(ply).is_player() ? mover_at(ply) : Seat(roll(1, ply, seat_count));
        return viewer == confidant || roll(3, ply, 2) == 0;
    }

    void moves(MoveList<Move>& out) const {
        for (int value = 0; value < choices_at(made); ++value) out.push_back({value});
    }
    static int chance_weight(const Move& move) { return 1 + 2 * move.value; }

    std::optional<Outcome> outcome() const {
        if (made < length) return std::nullopt;
        std::uint64_t ending = 0;
        for (const int value : coins) ending = 4 * ending + static_cast<std::uint64_t>(value + 1);
        for (const int value : played) ending = 4 * ending + static_cast<std::uint64_t>(value + 1);
        const std::array points{roll(4, ending, 10), roll(5, ending, 10), roll(6, ending, 10)};
        return Outcome::scored(std::span(points).first(static_cast<std::size_t>(seat_count)));
    }

    Move move_seen_by(const Move& move, Seat viewer) const { return sees(viewer, made) ? move : Move{blank}; }

    MadeUpGame seen_by(Seat viewer) const {
        MadeUpGame seen = *this;
        for (int seat = 0; seat < seat_count; ++seat)
            if (Seat(seat) != viewer) seen.coins[Seat(seat).index()] = blank;
        for (std::size_t ply = 0; ply < made; ++ply)
            if (!sees(viewer, ply)) seen.played[ply] = blank;
        return seen;
    }

    /// This and the next are only for the start. A coin shows 1 three times in four.
    MadeUpGame sample(Random& random) const {
        MadeUpGame guess = *this;
        for (int& coin : std::span(guess.coins).first(static_cast<std::size_t>(seat_count)))
            if (coin == blank) coin = random.below(4) > 0 ? 1 : 0;
        return guess;
    }

    void possible_deals(const AddDeal<MadeUpGame>& add) const {
        for (int faces = 0; faces < 1 << seat_count; ++faces) {
            MadeUpGame deal = *this;
            double weight = 1;
            for (int seat = 0; seat < seat_count; ++seat) {
                deal.coins[Seat(seat).index()] = faces >> seat & 1;
                weight *= 1 + 2 * (faces >> seat & 1);
            }
            add(deal, weight);
        }
    }
};

}  // namespace gameframe::test
