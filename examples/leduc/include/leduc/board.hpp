#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <leduc/rules.hpp>

#include <gameframe/cards.hpp>
#include <gameframe/core/abstract_board.hpp>

namespace leduc {

/// How Leduc poker is written and shown. A position is the hand so far, with a letter for each check (x),
/// bet, call, raise and fold, such as `JS/?/xbc/KH/b`, or `-` at the start.
class LeducBoard : public AbstractBoard<Leduc> {
public:
    using AbstractBoard::AbstractBoard;

    std::string description() const override {
        return "The deck has two jacks, two queens and two kings. Each seat antes 1 and gets a card. You bet "
               "2 "
               "before the public card and 4 after it, with one raise a round. A pair wins, and then the "
               "higher card. Type check, bet, call, raise or fold.";
    }

    std::string describe(const IMove& move) const override {
        if (move.as<Move>().act != Act::deal) return "";
        return state().dealt < 2 ? "for " + to_string(Seat(state().dealt)) : "the public card";
    }

    std::string position() const override {
        const Leduc& game = state();
        std::string text = game.dealt == 0 ? "-" : game.cards[0].text();
        for (std::size_t place = 1; place < game.dealt; ++place) {
            text.append(1, '/').append(game.cards[place].text());
            const Leduc::Round& round = game.rounds[place - 1];
            if (round.count > 0) text += '/';
            for (std::size_t i = 0; i < round.count; ++i) text += static_cast<char>(round.acts[i]);
        }
        return text;
    }

    View view() const override {
        const Leduc& game = state();
        View view{.zones = {hand(Seat(0)), hand(Seat(1)), stack_zone("Deck", 6 - game.dealt)},
                  .caption = "The pot is " + std::to_string(game.stakes[0] + game.stakes[1])};
        if (game.dealt == 3)
            view.zones.push_back(
                {.name = "Public card", .cells = {{card_piece(game.cards[2])}}, .place = Place::middle});
        if (over() || turn() == Seat::chance) return view;
        for (const IMove& move : moves())
            view.buttons.push_back({capitalized(move.text()), Click::play(move.text())});
        return view;
    }

protected:
    Move read_move(std::string_view text) const override {
        return turn() == Seat::chance ? Move{Act::deal, read_card(text)} : AbstractBoard::read_move(text);
    }

    Leduc read_position(std::string_view text, Random& random) const override {
        Leduc game;
        const std::string plain = normalized(text);
        if (plain == "-") return game;
        for (const std::string_view part : split(plain, '/')) {
            if (part == "?" && game.dealt < 2)
                Move{Act::deal}.apply(game);
            else if (game.turn() == Seat::chance && part.size() > 1)
                replay(game, {Act::deal, read_card(part)}, text);
            else
                for (const char letter : part.empty() ? "-" : part)
                    replay(game, {static_cast<Act>(letter)}, text);
        }
        return game.sample(random);
    }

private:
    static void replay(Leduc& game, const Move& move, std::string_view position) {
        MoveList<Move> legal;
        if (!game.outcome()) game.moves(legal);
        if (std::ranges::count(legal, move) == 0)
            throw BadInput(
                quote(position) +
                " is not a position; write each seat's card, the bets, the public card and the bets "
                "after it, as in JS/?/xbc/KH/b, where x is a check");
        move.apply(game);
    }

    Zone hand(Seat seat) const {
        const std::string stake = std::to_string(state().stakes[seat.index()]);
        Zone zone{.name = capitalized(to_string(seat)) + ": " + stake + " in the pot",
                  .layout = Layout::hand,
                  .owner = seat,
                  .place = Place::seat};
        if (seat.index() < state().dealt) zone.cells.push_back({card_piece(state().cards[seat.index()])});
        return zone;
    }
};

}  // namespace leduc
