#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>

#include <gameframe/rules.hpp>

namespace three_mens_morris {
using namespace gameframe;

/// A bit for each point, by rows from a1 at the top left. In octal, a digit is a row.
using Points = unsigned;

inline constexpr std::array<Points, 8> lines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
inline constexpr std::array<Points, 9> neighbours{0032, 0025, 0062, 0121, 0757, 0424, 0230, 0520, 0260};

constexpr bool contains(Points points, unsigned point) { return (points >> point & 1) != 0; }

inline std::string name_of(unsigned point) {
    return {static_cast<char>('a' + point % 3), static_cast<char>('1' + point / 3)};
}

/// Each seat places three men, and then slides one along a line at each turn. Three in a line win.
struct Morris {
    static constexpr unsigned hand = 9;  // where a man comes from when it is placed

    std::array<Points, 2> men{};
    Seat mover{0};

    struct Move {
        unsigned from;
        unsigned to;

        void apply(Morris& game) const {
            Points& own = game.men[game.mover.index()];
            own = (own & ~(1U << from)) | 1U << to;
            game.mover = opponent(game.mover);
        }
        std::string text() const { return (from == hand ? "" : name_of(from)) + name_of(to); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }
    int in_hand(Seat seat) const { return 3 - std::popcount(men[seat.index()]); }
    bool has_line(Seat seat) const { return std::ranges::find(lines, men[seat.index()]) != lines.end(); }

    /// The points that the mover can reach from a point, or from its hand.
    Points targets(unsigned from) const {
        const Points empty = 0777 & ~(men[0] | men[1]);
        if (in_hand(mover) > 0) return from == hand ? empty : 0;
        return contains(men[mover.index()], from) ? neighbours[from] & empty : 0;
    }

    void moves(MoveList<Move>& out) const {
        for (unsigned from = 0; from <= hand; ++from)
            for (Points left = targets(from); left != 0; left &= left - 1)
                out.push_back({from, static_cast<unsigned>(std::countr_zero(left))});
    }

    std::optional<Outcome> outcome() const {
        if (has_line(opponent(mover))) return Outcome::loss(mover);
        for (unsigned from = 0; from <= hand; ++from)
            if (targets(from) != 0) return std::nullopt;
        return Outcome::loss(mover);
    }

    std::uint64_t key() const { return men[0] | men[1] << 9 | mover.index() << 18; }
    /// Men can slide to and fro for ever. With this, a position that stands for the third time is a draw.
    std::uint64_t repetition_key() const { return key(); }
};

}  // namespace three_mens_morris
