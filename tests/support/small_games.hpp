#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include <gameframe/rules.hpp>

namespace gameframe::test {

/// Subtract 1, 2 or 3; whoever reaches 0 wins. It has no optional hook at all.
struct Countdown {
    int left = 10;
    Seat mover{0};

    struct Move {
        int count;
        void apply(Countdown& game) const { game = {game.left - count, opponent(game.mover)}; }
        std::string text() const { return std::to_string(count); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }
    void moves(MoveList<Move>& out) const {
        for (int count = 1; count <= std::min(3, left); ++count) out.push_back({count});
    }
    std::optional<Outcome> outcome() const {
        return left == 0 ? std::optional(Outcome::loss(mover)) : std::nullopt;
    }
};

/// One seat has three tries at a number from 1 to 9.
struct HiddenNumber {
    int number = 1;  ///< 0 where it is hidden.
    int tries = 0;
    bool found = false;

    struct Move {
        int guess;
        void apply(HiddenNumber& game) const { game = {game.number, game.tries + 1, guess == game.number}; }
        std::string text() const { return std::to_string(guess); }
        bool operator==(const Move&) const = default;
    };

    static int seats() { return 1; }
    static Seat turn() { return Seat(0); }
    static void moves(MoveList<Move>& out) {
        for (int guess = 1; guess <= 9; ++guess) out.push_back({guess});
    }
    std::optional<Outcome> outcome() const {
        if (found) return Outcome::win(Seat(0));
        return tries == 3 ? std::optional(Outcome::loss(Seat(0))) : std::nullopt;
    }
    HiddenNumber seen_by(Seat /*seat*/) const { return {0, tries, found}; }
    HiddenNumber sample(Random& random) const { return {random.random_int(1, 9), tries, found}; }
};

}  // namespace gameframe::test
