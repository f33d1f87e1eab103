#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include <gameframe/core/bits.hpp>
#include <gameframe/rules.hpp>

namespace goofspiel {
using namespace gameframe;

/// Goofspiel: a prize comes up, both seats bid a card at once, and the higher bid takes the prize's value.
/// "At once" is two moves in a row, of which the first is secret until the second is made.
struct Rules {
    static constexpr int most_cards = 13;
    static constexpr int max_margin = most_cards * (most_cards + 1) / 2;
    static constexpr int sealed = 0;  ///< Stands for a bid that may not be seen.

    /// The value of a prize or of a bid.
    struct Move {
        int value;

        void apply(Rules& game) const {
            game.shown[game.made++] = static_cast<std::uint8_t>(value);
            if (game.step() == 1) game.used[0] |= 1U << value;
            if (game.step() == 0) game.settle();
        }
        std::string text() const { return value == sealed ? "?" : std::to_string(value); }
        bool operator==(const Move&) const = default;
    };

    int cards = most_cards;
    std::array<std::uint8_t, std::size_t{3} * most_cards> shown{};  ///< Each round's prize and two bids.
    std::size_t made = 0;
    std::array<unsigned, 3> used{};  ///< A bit for each prize that came up, and each seat's opened bids.
    std::array<int, 2> points{};

    /// 0 while the prize is drawn, and then the number of the seat that bids.
    std::size_t step() const { return made % 3; }
    Seat turn() const { return step() == 0 ? Seat::chance : Seat(static_cast<int>(step()) - 1); }
    /// A bit for each value that is left for a step.
    unsigned left(std::size_t at) const { return ((2U << cards) - 2) & ~used[at]; }
    int pick(std::size_t at, Random& random) const {
        return nth_set_bit(left(at), random.below(static_cast<std::uint32_t>(std::popcount(left(at)))));
    }

    void moves(MoveList<Move>& out) const {
        for (unsigned rest = left(step()); rest != 0; rest &= rest - 1)
            out.push_back({std::countr_zero(rest)});
    }
    static int chance_weight(const Move& /*move*/) { return 1; }

    void settle() {
        const int first = shown[made - 2];
        const int second = shown[made - 1];
        used[1] |= 1U << first;
        used[2] |= 1U << second;
        if (first != second) points[first > second ? 0 : 1] += shown[made - 3];
    }

    std::optional<Outcome> outcome() const {
        return static_cast<int>(made) < 3 * cards ? std::nullopt : std::optional(Outcome::scored(points));
    }

    Move move_seen_by(const Move& move, Seat viewer) const {
        return step() == 1 && viewer != Seat(0) ? Move{sealed} : move;
    }
    Rules seen_by(Seat viewer) const {
        Rules seen = *this;
        if (step() == 2 && viewer != Seat(0)) seen.shown[made - 1] = sealed;
        return seen;
    }
    Rules sample(Random& random) const {
        Rules guess = *this;
        if (step() == 2 && shown[made - 1] == sealed)
            guess.shown[made - 1] = static_cast<std::uint8_t>(pick(1, random));
        return guess;
    }

    bool operator==(const Rules&) const = default;
};

}  // namespace goofspiel
