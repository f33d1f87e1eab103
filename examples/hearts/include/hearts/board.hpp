#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <hearts/hints.hpp>
#include <hearts/notation.hpp>

#include <gameframe/core/abstract_board.hpp>

namespace hearts {

/// How Hearts is written and shown. `state()` is already masked in a seat's copy.
class HeartsBoard : public AbstractBoard<Hearts> {
public:
    using AbstractBoard::AbstractBoard;

    std::string description() const override {
        return "Take the fewest points: each heart is 1, and the queen of spades 13. Take all 26, and "
               "the others get them instead.\n"
               "First pass three cards to the left, one at a time. The two of clubs leads. Follow suit "
               "if you can; the highest card of the suit led takes the trick, and leads the next.\n"
               "Click a card of your hand, or type it, as in QS or 10h.";
    }

    std::string describe(const IMove& move) const override {
        if (state().passing()) return "passes a card";
        if (state().plays % 4 != 3) return "";
        const Rules next = after<Rules>(state(), move.as<Move>());
        const int points = penalty_of(state().trick | move.as<Move>().card);
        return to_string(next.winner) + " takes " + (points == 0 ? "the trick" : points_text(points));
    }

    std::string position() const override { return position_text(state()); }

    View view() const override {
        const Rules& game = state();
        View view{.caption = caption()};
        for (const Seat seat : all_seats) {
            const int points = over() ? game.penalty(seat) : game.taken[seat.index()];
            const Cards received =
                game.passing() || game.plays >= 4 ? Cards() : game.passed[(seat.index() + 3) % 4];
            view.zones.push_back(
                hand_zone("Seat " + std::to_string(seat.number()) + ": " + points_text(points), seat,
                          game.hand(seat), hand_size(game, seat), received));
        }
        view.zones.push_back(game.passing() ? pass_zone() : trick_zone());
        return view;
    }

protected:
    Move read_move(std::string_view text) const override { return {read_card(text)}; }

    Hearts read_position(std::string_view text, Random& random) const override {
        return position_from(text, state().partners, random);
    }

private:
    static std::string points_text(int points) {
        return std::to_string(points) + (points == 1 ? " point" : " points");
    }

    /// The cards that the mover has chosen so far.
    Zone pass_zone() const {
        const Rules& game = state();
        Zone zone = hand_zone("", game.mover, game.passed[game.mover.index()], game.passes_by(game.mover));
        zone.place = Place::middle;
        return zone;
    }

    /// The trick in play; or, dimmed, the one that has just been taken.
    Zone trick_zone() const {
        const Rules& game = state();
        Zone zone{.layout = Layout::trick, .place = Place::middle};
        for (std::size_t i = game.plays == 0 ? 0 : (game.plays - 1) / 4 * 4; i < game.plays; ++i) {
            const Card card = game.order[i];
            const Look look{.dimmed = game.trick.empty(), .marked = card == game.best};
            zone.cells.push_back({card_piece(card, look, holder_of(game, card))});
        }
        return zone;
    }

    std::string caption() const {
        const Rules& game = state();
        const std::string mover = "Seat " + std::to_string(game.mover.number());
        if (game.passing())
            return mover + " passes card " + std::to_string(game.passes % 3 + 1) + " of 3 to " +
                   to_string(left_of(game.mover));
        if (game.plays == 0) return mover + " leads the two of clubs";
        if (over()) return game.penalty(Seat(0)) == game.taken[0] ? "" : "The moon is shot";
        if (game.trick.empty()) return mover + " took the trick, and leads";
        std::string text = "Follow " + to_string(game.best.suit());
        if (game.plays < 4) return text;
        text += ". Last trick:";
        for (std::size_t i = game.plays / 4 * 4 - 4; i < game.plays / 4 * 4; ++i)
            text += ' ' + game.order[i].face();
        return text;
    }
};

}  // namespace hearts
