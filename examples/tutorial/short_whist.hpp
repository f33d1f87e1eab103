#pragma once

// The game that docs/card-games.md builds.

#include <array>
#include <optional>
#include <string>

#include <gameframe/cards.hpp>
#include <gameframe/core/abstract_board.hpp>

namespace short_whist {
using namespace gameframe;

inline constexpr Cards pack = Cards::ranks(10, Card::ace);
inline constexpr int hand_size = 4;
inline constexpr std::array all_seats{Seat(0), Seat(1), Seat(2), Seat(3)};

struct Whist {
    static constexpr int max_margin = hand_size;

    std::array<Cards, 4> hands{};
    std::array<int, 4> held{};     // how many cards each seat holds, which everyone can see
    std::array<Cards, 4> lacks{};  // the suits that each has failed to follow
    std::array<Card, 4> trick{};   // face down for a seat that is still to play
    std::array<int, 2> tricks{};
    Cards gone{};
    int drawn = 0;
    Seat leader{0};
    Seat mover{0};

    struct Move {
        Card card;
        void apply(Whist& game) const { game.drawing() ? game.draw(card) : game.play(card); }
        std::string text() const { return card.text(); }
        bool operator==(const Move&) const = default;
    };

    static int seats() { return 4; }
    static int team_of(Seat seat) { return seat.number() % 2; }

    bool drawing() const { return drawn < 4 * hand_size; }
    Seat turn() const { return drawing() ? Seat::chance : mover; }
    static int chance_weight(const Move& /*move*/) { return 1; }
    Cards led_suit() const { return mover == leader ? pack : Cards::of(trick[leader.index()].suit()); }

    void moves(MoveList<Move>& out) const {
        Cards choices = drawing() ? pack - hands[0] - hands[1] - hands[2] - hands[3] : hands[mover.index()];
        if (!drawing() && !(choices & led_suit()).empty()) choices &= led_suit();
        for (const Card card : choices) out.push_back({card});
    }

    void draw(Card card) {
        hands[mover.index()] |= card;
        ++held[mover.index()];
        ++drawn;
        mover = next_seat(mover, 4);
    }

    void play(Card card) {
        if (!led_suit().contains(card)) lacks[mover.index()] |= led_suit();
        hands[mover.index()] -= card;
        --held[mover.index()];
        gone |= card;
        trick[mover.index()] = card;
        mover = next_seat(mover, 4);
        if (mover != leader) return;
        for (const Seat seat : all_seats) {
            const Card best = trick[leader.index()];
            if (trick[seat.index()].suit() == best.suit() && trick[seat.index()] > best) leader = seat;
        }
        ++tricks[leader.index() % 2];
        trick = {};
        mover = leader;
    }

    std::optional<Outcome> outcome() const {
        if (tricks[0] + tricks[1] < hand_size) return std::nullopt;
        return Outcome::scored({tricks[0], tricks[1], tricks[0], tricks[1]});
    }

    Move move_seen_by(const Move& move, Seat viewer) const {
        return drawing() && viewer != mover ? Move{Card()} : move;
    }

    Whist seen_by(Seat viewer) const {
        Whist seen = *this;
        for (const Seat seat : all_seats)
            if (seat != viewer) seen.hands[seat.index()] = {};
        return seen;
    }

    Whist sample(Random& random) const {
        Whist guess = *this;
        CardDealer dealer(pack - gone);
        for (const Seat seat : all_seats)
            dealer.add_hand(guess.hands[seat.index()], held[seat.index()], lacks[seat.index()]);
        dealer.deal(random);
        return guess;
    }

    bool operator==(const Whist&) const = default;
};

struct WhistBoard : AbstractBoard<Whist> {
    using AbstractBoard::AbstractBoard;

    View view() const override {
        const Whist& game = state();
        View view{.caption =
                      "Tricks: " + std::to_string(game.tricks[0]) + " to " + std::to_string(game.tricks[1])};
        Zone trick{.layout = Layout::trick, .place = Place::middle};
        for (const Seat seat : all_seats) {
            view.zones.push_back(
                hand_zone(to_string(seat), seat, game.hands[seat.index()], game.held[seat.index()]));
            if (const Card card = game.trick[seat.index()]; !card.face_down())
                trick.cells.push_back({card_piece(card, {}, seat)});
        }
        view.zones.push_back(trick);
        view.zones.push_back(stack_zone("Stock", pack.size() - game.drawn));
        return view;
    }

protected:
    Move read_move(std::string_view text) const override { return {read_card(text)}; }
};

}  // namespace short_whist
