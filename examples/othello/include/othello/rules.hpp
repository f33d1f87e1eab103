#pragma once

#include <bit>
#include <optional>
#include <string>
#include <vector>

#include <othello/squares.hpp>

#include <gameframe/core/text.hpp>
#include <gameframe/rules.hpp>

namespace othello {
using namespace gameframe;

inline constexpr Seat black{0};

/// The empty squares from which `own` would enclose some of `other`.
inline Squares playable(Squares own, Squares other) { return Runs(own, other).reach() & ~(own | other); }

/// Place a disc so that it encloses a line of the other colour, which turns over. The most discs win.
struct Rules {
    static constexpr int max_margin = 64;

    // The discs are kept as the mover's and the other seat's, so that no rule needs to ask whose turn it is.
    Squares own = only(28) | only(35);    // e4 and d5
    Squares other = only(27) | only(36);  // d4 and e5
    Seat mover = black;
    Squares legal = playable(own, other);

    struct Move {
        static constexpr int pass = -1;
        int square;

        void apply(Rules& game) const {
            const Squares placed = square == pass ? 0 : only(square);
            const Squares turned = Runs(placed, game.other).closed_by(game.own);
            game = {game.other ^ turned, game.own | turned | placed, opponent(game.mover)};
        }
        std::string text() const { return square == pass ? "pass" : name_of(square); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }
    Squares discs(Seat seat) const { return seat == mover ? own : other; }
    Squares empty() const { return ~(own | other); }

    void moves(MoveList<Move>& out) const {
        if (legal == 0) out.push_back({Move::pass});
        for (Squares left = legal; left != 0; left &= left - 1) out.push_back({std::countr_zero(left)});
    }

    std::optional<std::string> why_illegal(const Move& move) const {
        if (move.square == Move::pass)
            return legal == 0 ? std::nullopt : refusal("you may pass only without a move");
        if (move.square < 0 || move.square > 63) return refusal("there is no such square");
        if (contains(legal, move.square)) return std::nullopt;
        return refusal(move.text() +
                       (contains(empty(), move.square) ? " would turn no disc over" : " is taken"));
    }

    /// Empty squares count for the winner.
    std::optional<Outcome> outcome() const {
        if (legal != 0 || playable(other, own) != 0) return std::nullopt;
        const int lead = count(discs(black)) - count(discs(opponent(black)));
        const int margin = lead + (lead > 0 ? count(empty()) : lead < 0 ? -count(empty()) : 0);
        return Outcome::scored({(64 + margin) / 2, (64 - margin) / 2});
    }

private:
    std::optional<std::string> refusal(const std::string& cause) const {
        std::vector<std::string> choices;
        for (int square = 0; square < 64; ++square)
            if (contains(legal, square)) choices.push_back(name_of(square));
        return cause + (legal == 0 ? "; you have no move, so pass" : "; try " + one_of(choices));
    }
};

}  // namespace othello
