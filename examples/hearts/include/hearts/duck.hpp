#pragma once

#include <hearts/hints.hpp>

#include <gameframe/core/abstract_player.hpp>
#include <gameframe/core/ievaluator.hpp>

namespace hearts {

/// The card of highest rank, or of lowest, whatever its suit.
inline Card by_rank(Cards cards, bool highest) {
    Card chosen = cards.lowest();
    for (const Card card : cards)
        if (highest ? card.rank() >= chosen.rank() : card.rank() < chosen.rank()) chosen = card;
    return chosen;
}

/// What a careful beginner plays: pass high, lead low, stay just under the trick, and discard points.
inline Card ducking_card(const Rules& game) {
    const Cards legal = game.legal();
    if (game.passing()) {
        const Cards high_spades = legal & Cards::of(Suit::spades) & Cards::ranks(Card::queen, Card::ace);
        return high_spades.empty() ? by_rank(legal, true) : high_spades.lowest();
    }
    const Cards safe = legal == queen_of_spades ? legal : legal - queen_of_spades;
    if (game.trick.empty()) return by_rank(safe, false);
    const bool follows = !(legal & game.required()).empty();
    const Cards losing = follows ? legal & Cards::ranks(2, game.best.rank()) : legal;
    if (losing.empty()) return game.plays % 4 == 3 ? safe.highest() : safe.lowest();
    if (losing.contains(queen_of_spades)) return queen_of_spades;
    return by_rank((losing & all_hearts).empty() ? losing : losing & all_hearts, true);
}

class Duck final : public AbstractPlayer {
public:
    Duck() : AbstractPlayer("duck") {}

    Action take_turn(IBoard& board, const Turn& /*turn*/) override {
        return IMove(Rules::Move{ducking_card(board_of<Hearts>(board).state())});
    }
};

}  // namespace hearts
