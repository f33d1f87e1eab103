#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include <chess/hints.hpp>
#include <chess/terms.hpp>

#include <gameframe/core/linear_evaluator.hpp>

namespace chess {

/// Each term is the seat's less its opponent's, and has two weights: the early one fades, and the late one
/// grows, as the pieces come off. They are in the order of Term.
struct Positional {
    static constexpr std::array<Feature, std::size_t{2} * term::total> features{{
        {"early_pawn", 80},
        {"late_pawn", 108},
        {"early_knight", 335},
        {"late_knight", 335},
        {"early_bishop", 345},
        {"late_bishop", 350},
        {"early_rook", 455},
        {"late_rook", 600},
        {"early_queen", 1000},
        {"late_queen", 1120},
        {"early_bishop_pair", 28},
        {"late_bishop_pair", 55},
        {"early_knight_centre", 7},
        {"late_knight_centre", 7},
        {"early_bishop_centre", 3},
        {"late_bishop_centre", 3},
        {"early_queen_centre", 0},
        {"late_queen_centre", 6},
        {"early_king_centre", -4},
        {"late_king_centre", 11},
        {"early_king_advance", -16},
        {"late_king_advance", 4},
        {"early_king_middle_file", -28},
        {"late_king_middle_file", 0},
        {"early_undeveloped", -10},
        {"late_undeveloped", -4},
        {"early_outposts", 14},
        {"late_outposts", 8},
        {"early_rook_half_open", 14},
        {"late_rook_half_open", 8},
        {"early_rook_open", 20},
        {"late_rook_open", 0},
        {"early_rook_seventh", 6},
        {"late_rook_seventh", 18},
        {"early_knight_moves", 5},
        {"late_knight_moves", 4},
        {"early_bishop_moves", 5},
        {"late_bishop_moves", 4},
        {"early_rook_moves", 3},
        {"late_rook_moves", 4},
        {"early_queen_moves", 2},
        {"late_queen_moves", 3},
        {"early_cramped", -5},
        {"late_cramped", -9},
        {"early_centre_pawns", 12},
        {"late_centre_pawns", 0},
        {"early_doubled", -8},
        {"late_doubled", -18},
        {"early_isolated", -7},
        {"late_isolated", -10},
        {"early_connected", 5},
        {"late_connected", 4},
        {"early_passed", 2},
        {"late_passed", 3},
        {"early_passed_free", 1},
        {"late_passed_free", 4},
        {"early_passed_escort", 0},
        {"late_passed_escort", 5},
        {"early_unstoppable", 0},
        {"late_unstoppable", 350},
        {"early_shelter", 7},
        {"late_shelter", 0},
        {"early_king_open_files", -12},
        {"late_king_open_files", 0},
        {"early_king_attack", 3},
        {"late_king_attack", 0},
        {"early_safe_checks", 22},
        {"late_safe_checks", 4},
        {"early_castling_rights", 22},
        {"late_castling_rights", 0},
        {"early_king_hunt", 0},
        {"late_king_hunt", 12},
        {"early_pawn_threats", 48},
        {"late_pawn_threats", 32},
        {"early_piece_threats", 36},
        {"late_piece_threats", 24},
        {"early_hanging", 14},
        {"late_hanging", 16},
        {"early_to_move", 16},
        {"late_to_move", 10},
        {"early_in_check", -35},
        {"late_in_check", -25},
    }};

    static std::array<float, features.size()> measure(const Chess& game, Seat seat) {
        Army<0> white_army(game);
        Army<1> black_army(game);
        const Terms& whites = white_army.finish(black_army.covered());
        const Terms& blacks = black_army.finish(white_army.covered());

        const float scale = (seat == white ? 1.0F : -1.0F) * winnability(game.men);
        const float early =
            std::min(1.0F, static_cast<float>(force(game.men, white) + force(game.men, black)) / 62);
        std::array<float, features.size()> values{};
        for (std::size_t i = 0; i < whites.size(); ++i) {
            const float lead = scale * static_cast<float>(whites[i] - blacks[i]);
            values[2 * i] = lead * early;
            values[2 * i + 1] = lead * (1 - early);
        }
        return values;
    }

private:
    /// The worth of a seat's pieces, in pawns. It starts at 31.
    static int force(const Men& men, Seat seat) {
        return 3 * count(men.of(seat, knight) | men.of(seat, bishop)) + 5 * count(men.of(seat, rook)) +
               9 * count(men.of(seat, queen));
    }

    /// Less than 1 in the endings where a lead seldom wins.
    static float winnability(const Men& men) {
        const auto material = [&men](Seat seat) { return force(men, seat) + count(men.of(seat, pawn)); };
        const Seat leader = material(white) > material(black) ? white : black;
        const int own = force(men, leader);
        const int other = force(men, opponent(leader));
        const bool only_knights = (men.of(leader) & ~men.kinds[king] & ~men.kinds[knight]) == 0;
        if (men.of(leader, pawn) == 0 && material(white) != material(black) &&
            (own - other <= 3 || (only_knights && own == 6)))
            return own == 3 ? 0.05F : 0.2F;
        const bool opposite_bishops = own == 3 && other == 3 && count(men.kinds[bishop]) == 2 &&
                                      count(men.kinds[bishop] & light_squares) == 1;
        return opposite_bishops ? 0.5F : 1.0F;
    }
};

}  // namespace chess
