#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include <goofspiel/hints.hpp>

#include <gameframe/cards.hpp>
#include <gameframe/core/abstract_board.hpp>

namespace goofspiel {

/// How Goofspiel is written and shown. A position is the rounds so far, each as its prize and the two bids,
/// such as `7,9,3/13,?`, or `-` at the start.
class GoofspielBoard : public AbstractBoard<Goofspiel> {
public:
    using AbstractBoard::AbstractBoard;

    std::string description() const override {
        return "Both seats bid a card for each prize, unseen. The higher bid scores the prize's value, "
               "and a tie discards it. An ace is 1, and a jack, queen and king are 11, 12 and 13. The "
               "most points win.\n"
               "Click a card of your hand, or type it, as in 7 or K.";
    }

    std::string describe(const IMove& /*move*/) const override {
        return state().step() == 0 ? "the next prize" : "bids";
    }

    std::string position() const override {
        std::string text;
        for (std::size_t i = 0; i < state().made; ++i)
            text += (i % 3 == 0 ? '/' : ',') + Move{state().shown[i]}.text();
        return text.empty() ? "-" : text.substr(1);
    }

    View view() const override {
        const Rules& game = state();
        const std::size_t round = game.made - game.step();
        const int unturned = std::popcount(game.left(0));
        View view{.zones = {hand(Seat(0)), hand(Seat(1)), stack_zone("Prizes", unturned)}};
        if (game.step() > 0)
            view.zones.push_back({.name = "Prize",
                                  .cells = {{card_piece(card(0, game.shown[round]))}},
                                  .place = Place::middle});
        if (game.step() == 2)
            view.zones.push_back({.name = "Bid",
                                  .cells = {{card_piece(card(1, game.shown[round + 1]))}},
                                  .place = Place::middle});
        if (round > 0) view.caption = round_text(round - 3);
        return view;
    }

protected:
    /// A value, a rank or a card of the mover's suit.
    Move read_move(std::string_view text) const override {
        const std::string plain = normalized(text);
        if (to_number(plain)) return AbstractBoard::read_move(text);
        const Suit suit = suits.at(state().step());
        const std::string suit_letter(1, Card::suit_letters[static_cast<std::size_t>(suit)]);
        const bool rank_only = plain.size() == 1 && std::string_view("atjqk").contains(plain);
        if (!rank_only && plain.size() < 2) refuse(text);
        const Card named = read_card(rank_only ? plain + suit_letter : std::string(text));
        if (named.suit() != suit) refuse(text);
        return {named.rank() == Card::ace ? 1 : named.rank()};
    }

    Goofspiel read_position(std::string_view text, Random& random) const override {
        Rules game{state().cards};
        const std::string plain = normalized(text);
        if (plain == "-") return game;
        for (const std::string_view round : split(plain, '/')) {
            const auto values = split(round, ',');
            if (game.step() != 0 || values.size() > 3)
                throw BadInput(quote(text) +
                               " is not a position; write each prize and its two bids, as in 7,9,3/13,?");
            for (const std::string_view word : values) {
                const bool sealed = word == "?" && game.step() == 1 && word.data() == &plain.back();
                const int value = sealed ? Rules::sealed : to_number(word).value_or(0);
                if (!sealed &&
                    (value < 1 || value > game.cards || (game.left(game.step()) >> value & 1) == 0))
                    throw BadInput(quote(word) + " is not a card that " + to_string(game.turn()) +
                                   " has left; each has 1 to " + std::to_string(game.cards) + ", once");
                Move{value}.apply(game);
            }
        }
        return game.sample(random);
    }

private:
    /// For the prizes and for each seat.
    static constexpr std::array suits{Suit::diamonds, Suit::spades, Suit::hearts};

    static Card card(std::size_t step, int value) {
        return value == Rules::sealed ? Card() : Card(value == 1 ? Card::ace : value, suits.at(step));
    }

    /// Every bid is shown in the end, so both hands are open. A sealed bid stays in its hand until then.
    Zone hand(Seat seat) const {
        const int points = state().points[seat.index()];
        Zone zone{.name = "Seat " + std::to_string(seat.number()) + ": " + std::to_string(points) +
                          (points == 1 ? " point" : " points"),
                  .layout = Layout::hand,
                  .owner = seat,
                  .place = Place::seat};
        for (int value = 1; value <= state().cards; ++value) {
            if ((state().left(seat.index() + 1) >> value & 1) == 0) continue;
            zone.cells.push_back({card_piece(card(seat.index() + 1, value))});
            if (seat == turn()) zone.cells.back().click = Click::play(std::to_string(value));
        }
        return zone;
    }

    std::string round_text(std::size_t start) const {
        const auto face = [&](std::size_t step) { return card(step, state().shown[start + step]).face(); };
        const int lead = state().shown[start + 1] - state().shown[start + 2];
        if (lead == 0) return face(1) + " tied with " + face(2) + ", so " + face(0) + " was discarded";
        return face(lead > 0 ? 1 : 2) + " beat " + face(lead > 0 ? 2 : 1) + ", so seat " +
               (lead > 0 ? "1" : "2") + " took " + face(0);
    }
};

}  // namespace goofspiel
