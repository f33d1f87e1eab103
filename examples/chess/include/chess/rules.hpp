#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

#include <chess/men.hpp>

namespace chess {

/// Chess, with the draws that a player could claim taken at once.
struct Rules {
    static constexpr int fifty_moves = 100;  // in plies

    Men men;
    Squares castling = men.kinds[rook];  // the rooks that may still castle
    Squares en_passant = 0;              // where such a capture would land, only if one is legal
    Squares checkers = 0;
    Squares pinned = 0;  // of the mover's men
    int move_number = 1;
    std::uint8_t quiet_plies = 0;  // since the last capture or pawn move
    Seat mover = white;

    struct Move {
        Square from;
        Square to;
        Kind kind;
        Kind becomes;  // the same kind, unless a pawn promotes

        bool promotes() const { return becomes != kind; }
        bool castles() const { return kind == king && std::abs(to - from) == 2; }

        void apply(Rules& game) const { game.play(*this); }
        std::string text() const {
            return name_of(from) + name_of(to) + (promotes() ? std::string{black_letters[becomes]} : "");
        }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }

    void moves(MoveList<Move>& out) const {
        find_move(~Squares{0}, ~Squares{0}, [&out](const Move& move) {
            out.push_back(move);
            return false;
        });
    }

    std::optional<Outcome> outcome() const {
        if (!can_move()) return checkers != 0 ? Outcome::loss(mover) : Outcome::draw();
        if (quiet_plies >= fifty_moves || !men.can_mate()) return Outcome::draw();
        return std::nullopt;
    }

    /// The framework counts these, and draws at the third. Three of the words spell each square's kind.
    std::array<std::uint64_t, 5> repetition_key() const {
        return {men.kinds[pawn] | men.diagonal_sliders(),
                men.kinds[knight] | men.kinds[bishop] | men.kinds[king],
                men.straight_sliders() | men.kinds[king], men.of(white),
                castling | en_passant | mover.index() << 1};
    }

    bool captures(const Move& move) const {
        return contains(men.occupied() | (move.kind == pawn ? en_passant : 0), move.to);
    }

    bool can_move() const {
        return find_move(~Squares{0}, ~Squares{0}, [](const Move&) { return true; });
    }

    /// Offers `accept` each legal move to the squares wanted, until it returns true. Says whether it did.
    template <class Accept>
    bool find_move(Squares wanted, Squares wanted_by_pawns, const Accept& accept) const {
        const Square own_king = men.king_of(mover);
        Squares allowed = ~men.of(mover);
        if (checkers != 0) allowed = count(checkers) > 1 ? 0 : checkers | between(own_king, first(checkers));

        const auto offer = [&](Kind kind, Square from, Squares targets) {
            if (contains(pinned, from)) targets &= line_through(own_king, from);
            while (targets != 0) {
                const Square to = take_first(targets);
                const bool promotes = kind == pawn && contains(own_rank(mover, 7), to);
                if (accept(Move{from, to, kind, promotes ? queen : kind})) return true;
                if (promotes && (accept(Move{from, to, pawn, rook}) || accept(Move{from, to, pawn, bishop}) ||
                                 accept(Move{from, to, pawn, knight})))
                    return true;
            }
            return false;
        };
        for (Squares left = men.of(mover, pawn); left != 0;) {
            const Square from = take_first(left);
            if (offer(pawn, from, pawn_targets(from, allowed) & wanted_by_pawns)) return true;
        }
        for (const Kind kind : {knight, bishop, rook, queen})
            for (Squares left = men.of(mover, kind); left != 0;) {
                const Square from = take_first(left);
                if (offer(kind, from, attacks(kind, from, men.occupied()) & allowed & wanted)) return true;
            }
        return offer(king, own_king, king_targets(own_king, wanted));
    }

    /// Works out the checks and pins, once the men and the mover are set. `passed` is the square that a pawn
    /// has just stepped over, if any.
    void begin_turn(Squares passed) {
        checkers = men.attackers(opponent(mover), men.king_of(mover), men.occupied());
        pinned = men.pinned(mover);
        en_passant = 0;
        for (Squares left = pawn_attacks(opponent(mover), passed) & men.of(mover, pawn); left != 0;)
            if (may_take_en_passant(take_first(left), passed)) en_passant = passed;
    }

private:
    void play(const Move& move) {
        const Seat enemy = opponent(mover);
        const Squares from = only(move.from);
        const Squares to = only(move.to);
        const bool capture = captures(move);
        if (capture) men.toggle(enemy, men.kind_on(move.to), to == en_passant ? ahead(enemy, to) : to);
        men.toggle(mover, move.kind, from);
        men.toggle(mover, move.becomes, to);
        if (move.castles()) men.toggle(mover, rook, to > from ? to << 1 | to >> 1 : to >> 2 | to << 1);

        castling &= ~(from | to | (move.kind == king ? own_rank(mover, 0) : 0));
        quiet_plies = static_cast<std::uint8_t>(capture || move.kind == pawn ? 0 : quiet_plies + 1);
        if (mover == black) ++move_number;
        mover = enemy;
        begin_turn(move.kind == pawn && std::abs(move.to - move.from) == 16 ? ahead(enemy, to) : 0);
    }

    bool is_safe(Square square, Squares standing) const {
        return men.attackers(opponent(mover), square, standing) == 0;
    }

    /// Two pawns leave their squares at once, so pins do not tell.
    bool may_take_en_passant(Square from, Squares to) const {
        return is_safe(men.king_of(mover), men.occupied() ^ only(from) ^ to ^ ahead(opponent(mover), to));
    }

    Squares pawn_targets(Square from, Squares allowed) const {
        const Squares step = ahead(mover, only(from)) & ~men.occupied();
        const Squares leap = ahead(mover, step & own_rank(mover, 2)) & ~men.occupied();
        const Squares diagonal = pawn_attacks(mover, only(from));
        const bool passes = (diagonal & en_passant) != 0 && may_take_en_passant(from, en_passant);
        return ((step | leap | (diagonal & men.of(opponent(mover)))) & allowed) | (passes ? en_passant : 0);
    }

    Squares king_targets(Square from, Squares wanted) const {
        const Squares standing = men.occupied() ^ only(from);
        Squares targets = 0;
        for (Squares steps = reach[from].king & ~men.of(mover) & wanted; steps != 0;)
            if (const Square to = take_first(steps); is_safe(to, standing)) targets |= only(to);
        for (Squares rooks = checkers == 0 ? castling & men.of(mover) : 0; rooks != 0;) {
            const Square corner = take_first(rooks);
            const auto to = static_cast<Square>(corner > from ? from + 2 : from - 2);
            if (contains(wanted, to) && (between(from, corner) & standing) == 0 && is_safe(to, standing) &&
                is_safe(first(between(from, to)), standing))
                targets |= only(to);
        }
        return targets;
    }
};

}  // namespace chess
