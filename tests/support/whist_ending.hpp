#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>

#include <gameframe/core/state_hooks.hpp>

namespace gameframe::test {

/// The last tricks of Whist, with every hand face up. Opposite seats are partners, and suit 0 is trumps.
/// The team of seats 1 and 3 wins by taking `needed` more tricks.
struct WhistEnding {
    static constexpr int ranks = 8;

    std::array<std::uint32_t, 4> hands{};  ///< A bit for each card: `ranks` * suit + rank.
    int needed = 0;
    Seat mover{0};
    int played = 0;  ///< Cards in this trick. The next three members mean nothing without one.
    int led = 0;
    int best = 0;
    Seat taker{0};

    struct Move {
        int card;
        void apply(WhistEnding& game) const { game.play(card); }
        std::string text() const { return {"SHDC"[card / ranks], "789TJQKA"[card % ranks]}; }
        bool operator==(const Move&) const = default;
    };

    static WhistEnding dealt(int cards, Random& random) {
        std::array<int, 32> deck{};
        std::iota(deck.begin(), deck.end(), 0);
        random.shuffle(deck);
        WhistEnding game{.needed = cards / 2 + random.random_int(0, 1)};
        for (std::size_t index = 0; index < 4 * static_cast<std::size_t>(cards); ++index)
            game.hands.at(index % 4) |= 1U << deck.at(index);
        return game;
    }

    static int seats() { return 4; }
    static int team_of(Seat seat) { return seat.number() % 2; }
    Seat turn() const { return mover; }

    void moves(MoveList<Move>& out) const {
        const std::uint32_t hand = hands[mover.index()];
        const std::uint32_t following = played > 0 ? hand & 0xffU << ranks * led : 0;
        for (std::uint32_t left = following != 0 ? following : hand; left != 0; left &= left - 1)
            out.push_back({std::countr_zero(left)});
    }

    std::optional<Outcome> outcome() const {
        if (hands[mover.index()] != 0) return std::nullopt;
        return Outcome::win(Seat(needed <= 0 ? 0 : 1));
    }

    void play(int card) {
        const int suit = card / ranks;
        if (played == 0) led = suit;
        if (played == 0 || (suit == best / ranks ? card > best : suit == 0)) best = card, taker = mover;
        hands[mover.index()] &= ~(1U << card);
        played = (played + 1) % 4;
        mover = played == 0 ? taker : next_seat(mover, 4);
        if (played == 0 && team_of(taker) == team_of(Seat(0))) --needed;
    }
};

/// Whether the team of `seat` wins against any defence, by plain search.
inline bool team_wins(const WhistEnding& game, Seat seat) {
    if (const auto outcome = outcome_of(game)) return outcome->won(seat);
    MoveList<WhistEnding::Move> moves;
    game.moves(moves);
    const auto wins = [&](WhistEnding::Move move) { return team_wins(after(game, move), seat); };
    return teams_of(game).together(seat, game.turn()) ? std::any_of(moves.begin(), moves.end(), wins)
                                                      : std::all_of(moves.begin(), moves.end(), wins);
}

}  // namespace gameframe::test
