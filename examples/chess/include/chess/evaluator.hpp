#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include <chess/army.hpp>
#include <chess/hints.hpp>

#include <gameframe/core/linear_evaluator.hpp>

namespace chess {

/// Each term is the seat's less its opponent's, and has two weights: the early one fades, and the late one
/// grows, as the pieces come off. They are in the order of Term.
///
/// `gameframe tune chess --games 6400 --seed 1` learnt them, starting from guesses. Those of `unstoppable`
/// and `king_hunt` are set by hand: they count mostly in games that are already decided, which teach nothing.
struct Positional {
    static constexpr std::array<Feature, std::size_t{2} * term::total> features{{
        {"early_pawn", 57.6F},
        {"late_pawn", 98},
        {"early_knight", 211.3F},
        {"late_knight", 317.8F},
        {"early_bishop", 258.7F},
        {"late_bishop", 297},
        {"early_rook", 273.9F},
        {"late_rook", 538.8F},
        {"early_queen", 684.2F},
        {"late_queen", 897.4F},
        {"early_bishop_pair", -16.1F},
        {"late_bishop_pair", 43.1F},
        {"early_knight_centre", 4.3F},
        {"late_knight_centre", 7.6F},
        {"early_bishop_centre", 2.2F},
        {"late_bishop_centre", -2.7F},
        {"early_queen_centre", -3.4F},
        {"late_queen_centre", 8.7F},
        {"early_king_centre", -7.5F},
        {"late_king_centre", 22.7F},
        {"early_king_advance", -13.7F},
        {"late_king_advance", 8.7F},
        {"early_king_middle_file", -33.1F},
        {"late_king_middle_file", -3.4F},
        {"early_undeveloped", -8},
        {"late_undeveloped", -5.9F},
        {"early_outposts", 13.8F},
        {"late_outposts", 6.7F},
        {"early_rook_half_open", 18.8F},
        {"late_rook_half_open", 8.5F},
        {"early_rook_open", 41},
        {"late_rook_open", -19.5F},
        {"early_rook_seventh", 20.1F},
        {"late_rook_seventh", 5.6F},
        {"early_knight_moves", 3},
        {"late_knight_moves", -1.6F},
        {"early_bishop_moves", 2.6F},
        {"late_bishop_moves", 2.5F},
        {"early_rook_moves", 1.5F},
        {"late_rook_moves", 2},
        {"early_queen_moves", 2},
        {"late_queen_moves", -6.3F},
        {"early_cramped", -3.4F},
        {"late_cramped", -18.6F},
        {"early_centre_pawns", 13.5F},
        {"late_centre_pawns", -14.2F},
        {"early_doubled", 8.8F},
        {"late_doubled", -22},
        {"early_isolated", -12.1F},
        {"late_isolated", 2},
        {"early_connected", 3.6F},
        {"late_connected", 4.7F},
        {"early_passed", 0.3F},
        {"late_passed", 6.7F},
        {"early_passed_free", -4.2F},
        {"late_passed_free", 6},
        {"early_passed_escort", -0.1F},
        {"late_passed_escort", 4.9F},
        {"early_unstoppable", 0},
        {"late_unstoppable", 350},
        {"early_shelter", 5.1F},
        {"late_shelter", -0.9F},
        {"early_king_open_files", 3},
        {"late_king_open_files", -7.9F},
        {"early_king_attack", 1.1F},
        {"late_king_attack", 1.4F},
        {"early_safe_checks", 35.2F},
        {"late_safe_checks", -0.4F},
        {"early_castling_rights", 0},
        {"late_castling_rights", -22.9F},
        {"early_king_hunt", 0},
        {"late_king_hunt", 12},
        {"early_pawn_threats", 41.6F},
        {"late_pawn_threats", 25.5F},
        {"early_piece_threats", 50.5F},
        {"late_piece_threats", 32.6F},
        {"early_hanging", 15.3F},
        {"late_hanging", 29},
        {"early_to_move", 18.3F},
        {"late_to_move", 9.7F},
        {"early_in_check", -82.7F},
        {"late_in_check", -36.1F},
        {"early_edge_pawns", -1.4F},
        {"late_edge_pawns", 10.2F},
        {"early_backward", -1.7F},
        {"late_backward", -5.8F},
        {"early_exposed_pawns", -2.7F},
        {"late_exposed_pawns", 0.9F},
        {"early_space", 3.9F},
        {"late_space", -1.5F},
        {"early_bad_bishop", -6},
        {"late_bad_bishop", 5.5F},
        {"early_knight_pawns", -0.9F},
        {"late_knight_pawns", 10.3F},
        {"early_shielded_minors", 2},
        {"late_shielded_minors", 14.1F},
        {"early_distant_minors", -0.9F},
        {"late_distant_minors", -3.8F},
        {"early_trapped_rook", -2},
        {"late_trapped_rook", -39.8F},
        {"early_passed_clear", 3.2F},
        {"late_passed_clear", 4},
        {"early_passed_supported", 3.8F},
        {"late_passed_supported", 1.8F},
        {"early_pawn_storm", -4.5F},
        {"late_pawn_storm", -3},
        {"early_king_ring", 18.2F},
        {"late_king_ring", 41.5F},
        {"early_minor_checks", -12.3F},
        {"late_minor_checks", 16},
        {"early_king_pawn_distance", -1.5F},
        {"late_king_pawn_distance", -4.9F},
        {"early_push_threats", 8.7F},
        {"late_push_threats", 4.6F},
        {"early_pawn_targets", -2.1F},
        {"late_pawn_targets", 17.1F},
        {"early_pins", 42.2F},
        {"late_pins", 63.4F},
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
