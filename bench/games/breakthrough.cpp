// Breakthrough, written as a newcomer would: rules, a key, an encoding and a simple evaluator. The searches
// and training are not tuned on it, so it shows how they do in a game that they have never seen.

#include <bit>
#include <cstdint>

#include <gameframe/game.hpp>

namespace breakthrough {
using namespace gameframe;

struct Breakthrough {
    std::array<std::uint64_t, 2> pawns{0xffff, 0xffffULL << 48};
    Seat mover{0};

    static std::uint64_t only(int square) { return std::uint64_t{1} << square; }
    static std::string name_of(int square) {
        return {static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
    }

    struct Move {
        int from;
        int to;

        void apply(Breakthrough& game) const {
            game.pawns[game.mover.index()] ^= only(from) | only(to);
            game.mover = opponent(game.mover);
            game.pawns[game.mover.index()] &= ~only(to);
        }
        std::string text() const { return name_of(from) + name_of(to); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }

    void moves(MoveList<Move>& out) const {
        const std::uint64_t own = pawns[mover.index()];
        for (std::uint64_t left = own; left != 0; left &= left - 1) {
            const int from = std::countr_zero(left);
            const int ahead = from + (mover == Seat(0) ? 8 : -8);
            if (from % 8 > 0 && (own & only(ahead - 1)) == 0) out.push_back({from, ahead - 1});
            if (((pawns[0] | pawns[1]) & only(ahead)) == 0) out.push_back({from, ahead});
            if (from % 8 < 7 && (own & only(ahead + 1)) == 0) out.push_back({from, ahead + 1});
        }
    }

    std::optional<Outcome> outcome() const {
        const bool through = pawns[0] >> 56 != 0 || (pawns[1] & 0xff) != 0;
        if (through || pawns[mover.index()] == 0) return Outcome::loss(mover);
        return std::nullopt;
    }

    std::array<std::uint64_t, 3> key() const { return {pawns[0], pawns[1], mover.index()}; }

    /// Each seat sees the board from its own side.
    void encode_position(Seat seat, Inputs& out) const {
        const auto grid = out.grid(8, 8, 3, Symmetry::left_right);
        const auto seen = [seat](std::uint64_t squares) {
            return seat == Seat(0) ? squares : std::byteswap(squares);
        };
        grid.put_each(seen(pawns[seat.index()]), 1);
        grid.put_each(seen(pawns[opponent(seat).index()]), 2);
    }
};

/// A pawn is worth more as it advances, and while it guards the home row.
inline Score pawns_and_rows(const Breakthrough& game, Seat seat) {
    constexpr std::array worth{115, 100, 102, 106, 114, 130, 160};
    int lead = 0;
    for (std::size_t row = 0; row < worth.size(); ++row)
        lead += worth[row] * (std::popcount(game.pawns[0] >> 8 * row & 0xff) -
                              std::popcount(game.pawns[1] >> 8 * (7 - row) & 0xff));
    return Score(seat == Seat(0) ? lead : -lead);
}

}  // namespace breakthrough

GAMEFRAME_MODULE(registry) {
    using namespace breakthrough;
    registry.add_game<AbstractBoard<Breakthrough>>("breakthrough", "Get a pawn to the far row");
    registry.add_evaluator<Breakthrough>("breakthrough", "pawns", "Pawns, by their rows", pawns_and_rows);
}
