#pragma once

#include <array>
#include <cstdint>

#include <chess/rules.hpp>

namespace chess {

/// The rules, with what makes searches faster and stronger. The game plays the same without any of it.
struct Chess : Rules {
    /// Exact, so it has the count towards fifty moves.
    std::array<std::uint64_t, 5> key() const {
        auto words = repetition_key();
        words.back() |= std::uint64_t{quiet_plies} << 8;
        return words;
    }

    /// It leaves that count out until the draw is near, so that more lines share an entry in the table.
    std::uint64_t hash() const {
        std::uint64_t sum = quiet_plies < fifty_moves - 20 ? 0 : quiet_plies;
        for (const std::uint64_t word : repetition_key()) sum = mix(sum + word);
        return sum;
    }

    /// First the most valuable victim, by the least valuable attacker. Captures that lose material come last.
    int priority(const Move& move) const {
        if (!captures(move) && !move.promotes()) return 0;
        if (!is_sound(move)) return -1;
        const int victim = captures(move) ? 1 + men.kind_on(move.to) : 0;
        return 8 * (victim + (move.promotes() ? queen : 0)) - move.kind;
    }

    /// Captures and promotions, unless they lose material.
    void forcing_moves(MoveList<Move>& out) const {
        const Squares enemy = men.of(opponent(mover));
        find_move(enemy, enemy | en_passant | own_rank(mover, 7), [&](const Move& move) {
            if (is_sound(move)) out.push_back(move);
            return false;
        });
    }

    /// What stands where, for `gameframe train`. Black sees the board from its own side.
    void encode_position(Seat seat, Inputs& out) const {
        const auto grid = out.grid(8, 8, 13);
        for (const Kind kind : {pawn, knight, bishop, rook, queen, king})
            for (Squares left = men.kinds[kind]; left != 0;) {
                const Square square = take_first(left);
                grid.put(seat == white ? square : square ^ 56,
                         (contains(men.of(seat), square) ? 1 : 7) + kind);
            }
        out.number(count(castling & men.of(seat)), 2);
        out.number(count(castling & men.of(opponent(seat))), 2);
    }

private:
    /// Static exchange evaluation: whether the mover comes out at least level, if each side may go on taking
    /// on that square with its cheapest man.
    bool is_sound(const Move& move) const {
        constexpr std::array worth{1, 3, 3, 5, 9, 100};
        if (move.promotes() && move.becomes != queen) return false;
        int lead = captures(move) ? worth[men.kind_on(move.to)] : 0;  // of the side that took last
        Squares standing = men.occupied() ^ only(move.from);
        Kind exposed = move.kind;
        for (Seat taker = mover;; taker = opponent(taker)) {
            const int enough = taker == mover ? 0 : 1;
            if (lead < enough) return taker != mover;
            if (lead - worth[exposed] >= enough) return taker == mover;
            const Squares answers = men.attackers(opponent(taker), move.to, standing);
            if (answers == 0) return taker == mover;
            lead = worth[exposed] - lead;
            exposed = pawn;
            while ((answers & men.kinds[exposed]) == 0) exposed = static_cast<Kind>(exposed + 1);
            standing ^= only(first(answers & men.kinds[exposed]));
        }
    }
};

}  // namespace chess
