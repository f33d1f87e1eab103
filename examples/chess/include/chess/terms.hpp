#pragma once

// What the evaluator counts for one side.

#include <array>
#include <cstdint>

#include <chess/rules.hpp>

namespace chess {

/// The first five are the numbers of men, in the order of Kind.
namespace term {
enum Term : std::uint8_t {
    bishop_pair = queen + 1,
    knight_centre,
    bishop_centre,
    queen_centre,
    king_centre,
    king_advance,
    king_middle_file,
    undeveloped,
    outposts,
    rook_half_open,
    rook_open,
    rook_seventh,
    knight_moves,
    bishop_moves,
    rook_moves,
    queen_moves,
    cramped,
    centre_pawns,
    doubled,
    isolated,
    connected,
    passed,
    passed_free,
    passed_escort,
    unstoppable,
    shelter,
    king_open_files,
    king_attack,
    safe_checks,
    castling_rights,
    king_hunt,
    pawn_threats,
    piece_threats,
    hanging,
    to_move,
    in_check,
    edge_pawns,
    backward,
    exposed_pawns,
    space,
    bad_bishop,
    knight_pawns,
    shielded_minors,
    distant_minors,
    trapped_rook,
    passed_clear,
    passed_supported,
    pawn_storm,
    king_ring,
    minor_checks,
    king_pawn_distance,
    push_threats,
    pawn_targets,
    pins,
    total,
};
}  // namespace term

using Terms = std::array<int, term::total>;

}  // namespace chess
