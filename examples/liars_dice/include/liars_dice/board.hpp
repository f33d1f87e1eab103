#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <liars_dice/hints.hpp>

#include <gameframe/core/abstract_board.hpp>

namespace liars_dice {

/// How Liar's dice is written and shown. A position is `HAND,HAND/BID/TURN`, such as `256,???/2x5/1`, with
/// `/liar` after it once the seat on turn has challenged. `state()` is already masked in a seat's copy, so
/// nothing here can give a secret away.
class LiarsDiceBoard : public AbstractBoard<LiarsDice> {
public:
    using AbstractBoard::AbstractBoard;

    std::string description() const override {
        return "Bid on all the dice, seen and unseen: 2x5 says that at least two show a 5. A bid must "
               "name more dice than the last, or as many of a higher face. Or call the last bidder a "
               "liar: the dice are shown, and whoever was wrong loses.\n"
               "Click a face in the row for its count, or Liar! Or type a bid, as in 2x5, or 'liar'.";
    }

    std::string describe(const IMove& move) const override {
        return move.as<Move>() == Rules::liar ? "challenges " + state().bid.text() : "";
    }

    std::string position() const override {
        const Rules& game = state();
        std::string text = faces_of(Seat(0));
        for (int seat = 1; seat < game.seats(); ++seat) text += ',' + faces_of(Seat(seat));
        return text + "/" + (game.bid == Rules::no_bid ? "-" : game.bid.text()) + "/" +
               std::to_string(game.mover.number()) + (game.challenged ? "/liar" : "");
    }

    View view() const override {
        View view{.caption = caption()};
        for (int seat = 0; seat < state().seats(); ++seat) view.zones.push_back(hand_zone(Seat(seat)));
        if (over()) return view;
        view.zones.push_back(bid_zone());
        view.buttons.push_back({"Liar!", Click::play("liar")});
        return view;
    }

protected:
    Move read_move(std::string_view text) const override {
        const std::string plain = normalized(text);
        if (plain == "liar") return Rules::liar;
        const auto parts = split(plain, 'x');
        const auto count = to_number<unsigned short>(parts.front());
        const auto face = to_number<unsigned short>(parts.back());
        if (parts.size() != 2 || !count || !face)
            throw IllegalMove(quote(trimmed(text)) + " is not a move; bid as in 2x5 (two 5s), or call liar");
        return {*count, *face};
    }

    LiarsDice read_position(std::string_view text, Random& random) const override {
        const std::string plain = normalized(text);
        const auto parts = split(plain, '/');
        const auto hands = split(parts[0], ',');
        Rules game{state().seats(), state().dice_each};
        game.challenged = parts.size() == 4 && parts[3] == "liar";
        if (parts.size() != (game.challenged ? 4U : 3U) || static_cast<int>(hands.size()) != game.seats())
            throw BadInput(quote(text) + " is not a position for " + std::to_string(game.seats()) +
                           " seats; write each hand, the bid and the turn, as in 256,\?\?\?/2x5/1");
        for (std::size_t seat = 0; seat < hands.size(); ++seat) game.hands.at(seat) = read_hand(hands[seat]);

        const int turn = to_number(parts[2]).value_or(0);
        if (turn < 1 || turn > game.seats())
            throw BadInput("the turn must be from 1 to " + std::to_string(game.seats()) + ", not " +
                           quote(parts[2]));
        game.mover = Seat(turn - 1);

        if (parts[1] != "-" || game.challenged) {
            const Move bid = parts[1] == "-" ? Rules::liar : read_move(parts[1]);
            if (const auto reason = game.why_illegal(bid))
                throw BadInput("the position's bid is wrong: " + *reason);
            game.bid = bid;
        }
        return game.sample(random);
    }

private:
    /// What stands for each place in a Hand.
    static constexpr std::string_view face_marks = "?123456";

    Hand read_hand(std::string_view text) const {
        if (static_cast<int>(text.size()) != state().dice_each ||
            text.find_first_not_of(face_marks) != text.npos)
            throw BadInput(quote(text) + " is not a hand; write " + std::to_string(state().dice_each) +
                           " dice, each from 1 to 6 or ? if unknown");
        Hand hand{};
        for (const char mark : text) ++hand.at(face_marks.find(mark));
        return hand;
    }

    std::string faces_of(Seat seat) const {
        std::string faces;
        for (std::size_t face = 0; face < face_marks.size(); ++face)
            faces.append(state().hands[seat.index()][face], face_marks[face]);
        return faces;
    }

    Zone hand_zone(Seat seat) const {
        Zone zone{
            .name = "Seat " + std::to_string(seat.number()), .owner = seat, .beside = seat.index() % 2 == 1};
        for (const char face : faces_of(seat)) {
            const bool counts = over() && face - '0' == state().bid.face;
            zone.cells.push_back({Piece({face}, {.shape = Shape::die, .marked = counts}, seat)});
        }
        return zone;
    }

    /// A row for each count that is still open, with a bid to click for each face.
    Zone bid_zone() const {
        const Move last = state().bid;
        Zone zone{.name = "Bids", .layout = Layout::grid, .columns = 6};
        for (int count = std::max(1, last.count); count <= state().all_dice(); ++count) {
            zone.row_labels.push_back(std::to_string(count) + 'x');
            for (int face = 1; face <= 6; ++face) {
                const Move bid{count, face};
                const Look look{.shape = Shape::die, .dimmed = bid < last, .marked = bid == last};
                zone.cells.push_back({Piece(std::to_string(face), look), Click::play(bid.text())});
            }
        }
        return zone;
    }

    std::string caption() const {
        const Rules& game = state();
        if (game.bid == Rules::no_bid) return "No bid yet";
        std::string bid = "Seat " + std::to_string(game.bidder().number()) + " bid " + game.bid.text();
        if (!game.challenged) return bid;
        return bid + ", " + to_string(game.mover) + " called liar, and the dice show " +
               Move{game.showing(game.bid.face), game.bid.face}.text();
    }
};

}  // namespace liars_dice
