#pragma once

// How one side's terms are counted.

#include <algorithm>
#include <array>
#include <cstdlib>

#include <chess/terms.hpp>

namespace chess {

/// From 0 in a corner to 6 in the middle.
constexpr int centrality(int square) {
    return std::min(file_of(square), 7 - file_of(square)) + std::min(rank_of(square), 7 - rank_of(square));
}

inline int king_steps(int one, int other) {
    return std::max(std::abs(file_of(one) - file_of(other)), std::abs(rank_of(one) - rank_of(other)));
}

/// The squares, and all that lie ahead of them.
constexpr Squares onwards(Seat seat, Squares squares) {
    for (const int shift : {8, 16, 32}) squares |= seat == white ? squares << shift : squares >> shift;
    return squares;
}

constexpr Squares same_colour(Square square) {
    return contains(light_squares, square) ? light_squares : ~light_squares;
}

constexpr Squares whole_files(Squares squares) { return onwards(white, squares) | onwards(black, squares); }

/// One side's terms. It is a template so that each shift's direction is known when it is compiled.
template <int side>
class Army {
public:
    /// Counts all that does not depend on what the enemy's pieces attack.
    explicit Army(const Rules& game) : game_(game), men_(game.men) {
        attacked_[pawn] = pawn_attacks(own, men_.of(own, pawn));
        attacked_[king] = reach[men_.king_of(own)].king;
        covered_ = attacked_[pawn] | attacked_[king];
        twice_ = attacked_[pawn] & attacked_[king];
        count_pawns();
        count_pawn_structure();
        count_pieces<knight>();
        count_pieces<bishop>();
        count_pieces<rook>();
        count_pieces<queen>();
        count_placement();
        count_king();
    }

    /// Counts the rest. `guarded` is what the enemy has `covered`.
    const Terms& finish(Squares guarded) {
        count_passed_pawns(guarded);
        count_threats(guarded);
        count_king_attack(guarded);
        return terms_;
    }

    Squares covered() const { return covered_; }

private:
    static constexpr Seat own{side};
    static constexpr Seat enemy = opponent(own);

    static int advance(Square square) { return own == white ? rank_of(square) : 7 - rank_of(square); }
    bool faces_no_piece() const { return (men_.of(enemy) & ~men_.kinds[pawn] & ~men_.kinds[king]) == 0; }

    /// Whether the square lies between the king and the nearer corner, with no castling to free it.
    bool is_behind_king(Square square) const {
        const int file = file_of(men_.king_of(own));
        return (game_.castling & men_.of(own)) == 0 && advance(square) <= 1 &&
               (file < 4 ? file_of(square) <= file : file_of(square) >= file);
    }

    void count_pawns() {
        constexpr Squares centre = 0x0000001818000000;
        const Squares pawns = men_.of(own, pawn);
        terms_[pawn] = count(pawns);
        terms_[term::centre_pawns] = count(pawns & centre);
        terms_[term::doubled] = count(pawns & onwards(own, ahead(own, pawns)));
        terms_[term::isolated] = count(pawns & ~beside(whole_files(pawns)));
        const Squares connected = pawns & (attacked_[pawn] | beside(pawns));
        terms_[term::connected] = count(connected) + count(connected & onwards(own, own_rank(own, 3))) +
                                  count(connected & onwards(own, own_rank(own, 4))) +
                                  3 * count(connected & onwards(own, own_rank(own, 5)));
    }

    void count_pawn_structure() {
        constexpr Squares middle_files = 0x3c3c3c3c3c3c3c3c;
        const Squares pawns = men_.of(own, pawn);
        const Squares barred = pawn_attacks(enemy, men_.of(enemy, pawn));
        const Squares unsupported = pawns & ~onwards(own, beside(pawns));
        const Squares behind = onwards(enemy, ahead(enemy, pawns)) & ~own_rank(own, 0);
        terms_[term::edge_pawns] = count(pawns & (file_a | file_h));
        terms_[term::backward] = count(unsupported & ahead(enemy, barred));
        terms_[term::exposed_pawns] = count(unsupported & ~whole_files(men_.of(enemy, pawn)));
        terms_[term::space] = count(behind & middle_files & ~barred);
    }

    template <Kind kind>
    void count_pieces() {
        // Mobility is measured from a usual number of moves, so that a piece's weight is its usual worth.
        constexpr std::array usual_moves{0, 4, 6, 6, 12};
        constexpr std::array menace{0, 2, 2, 2, 4};
        const Squares pawns = men_.of(own, pawn);
        const Squares stuck = pawns & (ahead(enemy, men_.occupied()) | own_rank(own, 1) | own_rank(own, 2));
        const Squares useful = ~(stuck | men_.of(own, king) | pawn_attacks(enemy, men_.of(enemy, pawn)));
        const Squares near_king = reach[men_.king_of(enemy)].king;
        const Squares zone = near_king | ahead(enemy, near_king);
        // A piece works through those of its own side that move the same way.
        const Squares battery = men_.of(own) & (kind == rook     ? men_.straight_sliders()
                                                : kind == bishop ? men_.kinds[queen]
                                                                 : 0);
        for (Squares left = men_.of(own, kind); left != 0;) {
            const Square from = take_first(left);
            const Squares targets = attacks(kind, from, men_.occupied() ^ battery);
            const int moves = count(targets & useful);
            attacked_[kind] |= targets;
            twice_ |= covered_ & targets;
            covered_ |= targets;
            ++terms_[kind];
            terms_[term::knight_moves + (kind - knight)] += moves - usual_moves[kind];
            terms_[term::cramped] += std::max(0, 3 - moves);
            if (kind == knight) terms_[term::knight_centre] += centrality(from) - 4;
            if (kind == bishop) terms_[term::bishop_centre] += centrality(from) - 3;
            if (kind == queen) terms_[term::queen_centre] += centrality(from) - 3;
            if (kind == knight) terms_[term::knight_pawns] += terms_[pawn] - 5;
            if (kind == bishop) terms_[term::bad_bishop] += count(pawns & same_colour(from)) - 2;
            if (kind <= bishop) terms_[term::distant_minors] += king_steps(from, men_.king_of(own)) - 3;
            if (kind == rook && moves <= 3 && is_behind_king(from)) ++terms_[term::trapped_rook];
            if ((targets & zone) != 0) pressure_ += menace[kind] + count(targets & near_king);
        }
    }

    void count_placement() {
        const Squares enemy_pawns = men_.of(enemy, pawn);
        const Squares minors = men_.of(own, knight) | men_.of(own, bishop);
        const Squares outposts = attacked_[pawn] & onwards(own, own_rank(own, 3)) &
                                 ~onwards(enemy, pawn_attacks(enemy, enemy_pawns));
        const Squares free_rooks = men_.of(own, rook) & ~whole_files(men_.of(own, pawn));
        terms_[term::bishop_pair] = terms_[bishop] > 1 ? 1 : 0;
        terms_[term::undeveloped] = count(minors & own_rank(own, 0));
        terms_[term::outposts] = count(minors & outposts) + count(men_.of(own, knight) & outposts);
        terms_[term::shielded_minors] = count(minors & ahead(enemy, men_.kinds[pawn]));
        terms_[term::rook_half_open] = count(free_rooks);
        terms_[term::rook_open] = count(free_rooks & ~whole_files(enemy_pawns));
        terms_[term::rook_seventh] = count(men_.of(own, rook) & own_rank(own, 6));
    }

    void count_king() {
        const Square square = men_.king_of(own);
        const Squares pawns = men_.of(own, pawn);
        const Squares middle = only(square_at(std::clamp(file_of(square), 1, 6), rank_of(square)));
        const Squares row = middle | beside(middle);
        const Squares near = row | ahead(own, row);
        terms_[term::king_centre] = centrality(square);
        terms_[term::king_advance] = std::min(advance(square), 3);
        terms_[term::king_middle_file] = file_of(square) >= 3 && file_of(square) <= 5 ? 1 : 0;
        terms_[term::shelter] = count(row & whole_files(pawns & near)) +
                                2 * count(row & whole_files(pawns & (near | ahead(own, near))));
        terms_[term::king_open_files] = count(row & ~whole_files(pawns));
        terms_[term::pawn_storm] =
            count(men_.of(enemy, pawn) & ahead(own, ahead(own, near)) & ~ahead(own, pawns));
        int nearest = men_.kinds[pawn] == 0 ? 0 : 7;
        for (Squares left = men_.kinds[pawn]; left != 0 && nearest > 1;)
            nearest = std::min(nearest, king_steps(square, take_first(left)));
        terms_[term::king_pawn_distance] = nearest;
        terms_[term::castling_rights] = (game_.castling & men_.of(own)) != 0 ? 1 : 0;
        if (const Square prey = men_.king_of(enemy); men_.of(enemy) == only(prey) && pawns == 0)
            terms_[term::king_hunt] = 14 - king_steps(square, prey) - centrality(prey);
    }

    void count_passed_pawns(Squares guarded) {
        const Squares barred =
            onwards(enemy, ahead(enemy, men_.kinds[pawn]) | pawn_attacks(enemy, men_.of(enemy, pawn)));
        for (Squares left = men_.of(own, pawn) & ~barred; left != 0;) {
            const Square from = take_first(left);
            const Square stop = first(ahead(own, only(from)));
            const Squares path = onwards(own, only(stop));
            const int steps = advance(from) - 1;
            const int beyond_third = std::max(0, steps - 1);
            terms_[term::passed] += 2 + steps * steps;
            if (!contains(men_.occupied() | (guarded & ~covered_), stop))
                terms_[term::passed_free] += beyond_third * beyond_third;
            if ((path & (guarded | men_.of(enemy))) == 0)
                terms_[term::passed_clear] += beyond_third * beyond_third;
            if (contains(covered_, stop)) terms_[term::passed_supported] += beyond_third * beyond_third;
            terms_[term::passed_escort] +=
                beyond_third * (2 * std::min(5, king_steps(men_.king_of(enemy), stop)) -
                                std::min(5, king_steps(men_.king_of(own), stop)) - 3);
            const int chase = king_steps(men_.king_of(enemy), first(path & own_rank(own, 7)));
            if (faces_no_piece() && (path & men_.occupied()) == 0 &&
                std::min(5, count(path)) < chase - (game_.mover == enemy ? 1 : 0))
                terms_[term::unstoppable] = 1;
        }
    }

    void count_threats(Squares guarded) {
        const Squares pieces = men_.of(enemy) & ~men_.kinds[pawn] & ~men_.kinds[king];
        const Squares by_minors = attacked_[knight] | attacked_[bishop];
        terms_[term::pawn_threats] = count(pieces & attacked_[pawn]);
        terms_[term::piece_threats] =
            count(pieces & ((by_minors & men_.straight_sliders()) | (attacked_[rook] & men_.kinds[queen])));
        terms_[term::hanging] = count(men_.of(enemy) & ~men_.kinds[king] & covered_ & ~guarded);

        const Squares barred = pawn_attacks(enemy, men_.of(enemy, pawn));
        const Squares pushes =
            ahead(own, men_.of(own, pawn)) & ~men_.occupied() & ~barred & (covered_ | ~guarded);
        terms_[term::push_threats] = count(pieces & pawn_attacks(own, pushes));
        terms_[term::pawn_targets] = count(men_.of(enemy, pawn) & ~barred & covered_);
        terms_[term::to_move] = game_.mover == own ? 1 : 0;
        terms_[term::in_check] = game_.mover == own && game_.checkers != 0 ? 1 : 0;
    }

    void count_king_attack(Squares guarded) {
        const Square target = men_.king_of(enemy);
        const Squares straight = rook_attacks(target, men_.occupied());
        const Squares diagonal = bishop_attacks(target, men_.occupied());
        const Squares by_minors = (reach[target].knight & attacked_[knight]) | (diagonal & attacked_[bishop]);
        const Squares checks =
            by_minors | (straight & attacked_[rook]) | ((straight | diagonal) & attacked_[queen]);
        terms_[term::safe_checks] = std::min(3, count(checks & ~guarded & ~men_.of(own)));
        terms_[term::minor_checks] = (by_minors & ~guarded & ~men_.of(own)) != 0 ? 1 : 0;
        // Attackers help each other, so the danger grows as the square. Without a queen it is far less.
        terms_[term::king_attack] = std::min(pressure_ * pressure_, 500) / (terms_[queen] > 0 ? 4 : 12);
        if (terms_[queen] > 0) terms_[term::king_ring] = count(reach[target].king & twice_);

        const Squares snipers = (rook_attacks(target, 0) & men_.straight_sliders()) |
                                (bishop_attacks(target, 0) & (men_.kinds[bishop] | men_.kinds[queen]));
        for (Squares left = snipers & men_.of(own); left != 0;) {
            const Squares screen = between(target, take_first(left)) & men_.occupied();
            if (count(screen) == 1 && (screen & men_.kinds[pawn]) == 0) ++terms_[term::pins];
        }
    }

    const Rules& game_;
    const Men& men_;
    Terms terms_{};
    std::array<Squares, 6> attacked_{};  // by each kind
    Squares covered_ = 0;                // by any
    Squares twice_ = 0;                  // by two or more
    int pressure_ = 0;                   // on the enemy king
};

}  // namespace chess
