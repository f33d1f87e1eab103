// Amazons on 8 x 8, written as a newcomer would: rules, a key and a simple evaluator, with no hints. The
// searches are not tuned on it, so it shows how they do with a thousand moves to choose from.

#include <bit>
#include <cstdint>

#include <gameframe/game.hpp>

namespace amazons {
using namespace gameframe;

using Squares = std::uint64_t;

inline Squares only(int square) { return Squares{1} << square; }

/// The `empty` squares that a queen on any of `from` reaches in one move.
inline Squares reach(Squares from, Squares empty) {
    constexpr Squares not_a = 0xfefefefefefefefe;
    constexpr Squares not_h = 0x7f7f7f7f7f7f7f7f;
    Squares reached = 0;
    const auto slide = [&](int step, Squares allowed) {
        for (Squares ray = from; ray != 0; reached |= ray)
            ray = (step > 0 ? ray << step : ray >> -step) & allowed & empty;
    };
    for (const int step : {-7, 1, 9}) slide(step, not_a), slide(-step, not_h);
    for (const int step : {-8, 8}) slide(step, empty);
    return reached;
}

struct Amazons {
    std::array<Squares, 2> queens{only(2) | only(5) | only(16) | only(23),
                                  only(40) | only(47) | only(58) | only(61)};
    Squares arrows = 0;
    Seat mover{0};

    struct Move {
        int from;
        int to;
        int arrow;

        void apply(Amazons& game) const {
            game.queens[game.mover.index()] ^= only(from) | only(to);
            game.arrows |= only(arrow);
            game.mover = opponent(game.mover);
        }
        std::string text() const {
            std::string squares;
            for (const int square : {from, to, arrow})
                squares += {static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
            return squares;
        }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }
    Squares empty() const { return ~(queens[0] | queens[1] | arrows); }

    void moves(MoveList<Move>& out) const {
        for (Squares own = queens[mover.index()]; own != 0; own &= own - 1) {
            const int from = std::countr_zero(own);
            for (Squares steps = reach(only(from), empty()); steps != 0; steps &= steps - 1) {
                const int to = std::countr_zero(steps);
                for (Squares shots = reach(only(to), empty() | only(from)); shots != 0; shots &= shots - 1)
                    out.push_back({from, to, std::countr_zero(shots)});
            }
        }
    }

    std::optional<Outcome> outcome() const {
        if (reach(queens[mover.index()], empty()) != 0) return std::nullopt;
        return Outcome::loss(mover);
    }

    /// The number of arrows tells whose turn it is.
    std::array<std::uint64_t, 3> key() const { return {queens[0], queens[1], arrows}; }
};

/// A square belongs to the seat whose queens get there in fewer moves.
inline Score territory(const Amazons& game, Seat seat) {
    Squares own = game.queens[seat.index()];
    Squares other = game.queens[opponent(seat).index()];
    int lead = 0;
    for (Squares unclaimed = game.empty(); (own | other) != 0; unclaimed &= ~(own | other)) {
        own = reach(own, game.empty()) & unclaimed;
        other = reach(other, game.empty()) & unclaimed;
        lead += std::popcount(own) - std::popcount(other);
    }
    return Score(40 * lead);
}

}  // namespace amazons

GAMEFRAME_MODULE(registry) {
    using namespace amazons;
    registry.add_game<AbstractBoard<Amazons>>("amazons",
                                              "Move a queen and shoot an arrow; the last to move wins");
    registry.add_evaluator<Amazons>("amazons", "territory", "The squares that a seat reaches first",
                                    territory);
}
