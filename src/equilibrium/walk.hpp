#pragma once

// What every walk through a game with secrets needs.

#include <array>
#include <cstddef>
#include <string>

#include <gameframe/core/information_set.hpp>

namespace gameframe::cfr {

/// A longer game has no tree that could be stored, and counts as a draw when it is sampled.
inline constexpr int longest_game = 500;
inline constexpr std::size_t most_labels = 100'000;

/// The game's tree is more than may be walked or stored.
class TooLarge : public Unsupported {
public:
    TooLarge()
        : Unsupported(
              "this game's tree does not fit in memory; allow more, or choose options that make it smaller") {
    }
};

/// Each seat's information set.
using Keys = std::array<InformationKey, max_seats>;

inline std::unique_ptr<IBoard> any_deal(const DealFunction& deal) {
    Random random{Seed()};
    return deal(random);
}

Keys first_keys(const KeyMaker& maker, const IBoard& start);

/// Plays a move, and gives the keys after it. They mean nothing if it ends the game.
Keys play(const KeyMaker& maker, IBoard& board, const IMove& move, Keys keys);

/// What a finished game is worth to `seat`, in a game of so many sides.
double payoff(const Outcome& outcome, Seat seat, int sides);

/// Adds each weight's share of the whole to `shares`, or equal shares if the weights are all 0.
template <class Weights, class Shares>
void append_shares(const Weights& weights, Shares& shares) {
    double total = 0;
    for (const double weight : weights) total += weight;
    for (const double weight : weights)
        shares.push_back(static_cast<Shares::value_type>(
            total > 0 ? weight / total : 1.0 / static_cast<double>(weights.size())));
}

/// The information set of the seat on turn, in words.
std::string label_of(const KeyMaker& maker, const IBoard& board);
/// What a label takes in a solver and in its strategy.
inline std::size_t bytes_of_label(const std::string& label) { return 2 * (64 + label.size()); }

}  // namespace gameframe::cfr
