#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <chess/squares.hpp>

#include <gameframe/rules.hpp>

namespace chess {
using namespace gameframe;

inline constexpr Seat white{0};
inline constexpr Seat black{1};

enum Kind : std::uint8_t { pawn, knight, bishop, rook, queen, king };

inline constexpr std::string_view white_letters = "PNBRQK";
inline constexpr std::string_view black_letters = "pnbrqk";

/// The squares one rank further from the seat's own side.
constexpr Squares ahead(Seat seat, Squares squares) { return seat == white ? squares << 8 : squares >> 8; }
constexpr Squares pawn_attacks(Seat seat, Squares pawns) { return beside(ahead(seat, pawns)); }
/// A rank counted from the seat's own side, from 0.
constexpr Squares own_rank(Seat seat, int rank) { return whole_rank(seat == white ? rank : 7 - rank); }

/// For any kind but a pawn.
constexpr Squares attacks(Kind kind, Square from, Squares occupied) {
    if (kind == knight) return reach[from].knight;
    if (kind == king) return reach[from].king;
    return (kind == rook ? 0 : bishop_attacks(from, occupied)) |
           (kind == bishop ? 0 : rook_attacks(from, occupied));
}

/// What stands where.
struct Men {
    std::array<Squares, 6> kinds{0x00ff00000000ff00, 0x4200000000000042, 0x2400000000000024,
                                 0x8100000000000081, 0x0800000000000008, 0x1000000000000010};
    std::array<Squares, 2> sides{0x000000000000ffff, 0xffff000000000000};

    Squares occupied() const { return sides[0] | sides[1]; }
    Squares of(Seat seat) const { return sides[seat.index()]; }
    Squares of(Seat seat, Kind kind) const { return of(seat) & kinds[kind]; }
    Square king_of(Seat seat) const { return first(of(seat, king)); }
    Squares straight_sliders() const { return kinds[rook] | kinds[queen]; }
    Squares diagonal_sliders() const { return kinds[bishop] | kinds[queen]; }

    /// An empty square counts as a pawn, which is what a capture en passant takes.
    Kind kind_on(Square square) const {
        int kind = pawn;
        for (const Kind other : {knight, bishop, rook, queen, king})
            kind += contains(kinds[other], square) ? other : 0;
        return static_cast<Kind>(kind);
    }

    /// As FEN writes the man on an occupied square.
    char letter_on(Square square) const {
        return (contains(of(white), square) ? white_letters : black_letters)[kind_on(square)];
    }

    /// Puts men on those of the squares that are empty, and takes them off the others.
    void toggle(Seat seat, Kind kind, Squares squares) {
        sides[seat.index()] ^= squares;
        kinds[kind] ^= squares;
    }

    /// The seat's men that would attack `target` if only the squares `standing` were occupied.
    Squares attackers(Seat seat, Square target, Squares standing) const {
        return of(seat) & standing &
               ((pawn_attacks(opponent(seat), only(target)) & kinds[pawn]) |
                (reach[target].knight & kinds[knight]) | (reach[target].king & kinds[king]) |
                (bishop_attacks(target, standing) & diagonal_sliders()) |
                (rook_attacks(target, standing) & straight_sliders()));
    }

    /// The seat's men that alone shield its king from a rook, a bishop or a queen.
    Squares pinned(Seat seat) const {
        const Square target = king_of(seat);
        const Squares enemy = of(opponent(seat));
        Squares shields = 0;
        for (Squares snipers = enemy & ((bishop_attacks(target, enemy) & diagonal_sliders()) |
                                        (rook_attacks(target, enemy) & straight_sliders()));
             snipers != 0;) {
            const Squares in_the_way = between(target, take_first(snipers)) & of(seat);
            if (count(in_the_way) == 1) shields |= in_the_way;
        }
        return shields;
    }

    /// False with only the kings and one knight, or only the kings and bishops on squares of one colour.
    bool can_mate() const {
        if ((kinds[pawn] | straight_sliders()) != 0) return true;
        if (kinds[knight] != 0) return count(occupied()) > 3;
        return (kinds[bishop] & light_squares) != 0 && (kinds[bishop] & ~light_squares) != 0;
    }
};

}  // namespace chess
