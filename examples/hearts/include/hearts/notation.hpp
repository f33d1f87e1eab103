#pragma once

// A position is `HANDS/PASSES/PLAYS`. The first two have each seat's cards, between commas, with `?` for each
// that is not known. PLAYS is the seat that led first and the tricks so far, as in `3:2C5C9CAC,KD4D`, or `-`.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <hearts/rules.hpp>

namespace hearts {

inline int hand_size(const Rules& game, Seat seat) {
    return 13 - (game.passing() ? game.passes_by(seat) : (game.cards[seat.index()] & game.played).size());
}

/// Who holds or played a card that is known.
inline Seat holder_of(const Rules& game, Card card) {
    return *std::ranges::find_if(all_seats,
                                 [&](Seat seat) { return game.cards[seat.index()].contains(card); });
}

inline std::string position_text(const Rules& game) {
    std::vector<std::string> hands;
    std::vector<std::string> passes;
    for (const Seat seat : all_seats) {
        hands.push_back(hand_text(game.hand(seat), hand_size(game, seat)));
        passes.push_back(hand_text(game.passed[seat.index()], game.passes_by(seat)));
    }
    std::string plays = game.plays == 0 ? "-" : std::to_string(holder_of(game, two_of_clubs).number()) + ':';
    for (std::size_t i = 0; i < game.plays; ++i)
        plays.append(i > 0 && i % 4 == 0 ? "," : "").append(game.order[i].text());
    return joined(hands, ",") + '/' + joined(passes, ",") + '/' + plays;
}

/// Adds the passes to a game that has only its hands.
inline void read_passes(Rules& game, const std::vector<std::string_view>& passes) {
    for (const std::string_view pass : passes) game.passes += static_cast<int>(read_cards(pass).size());
    for (const Seat seat : all_seats) {
        const std::vector<Card> gift = read_cards(passes[seat.index()]);
        if (std::ssize(gift) != game.passes_by(seat))
            throw BadInput("each seat in turn passes three cards; write ? for each that is not known");
        game.passed[seat.index()] = face_up(gift);
        game.cards[(game.passing() ? seat : left_of(seat)).index()] |= face_up(gift);
    }
}

/// Adds the plays, unchecked, since the hands may not be known yet.
inline void read_plays(Rules& game, std::string_view plays) {
    if (plays == "-") return;
    if (game.passing())
        throw BadInput("no card is played until all have passed; write ? for each unknown pass");
    if (plays.size() < 2 || plays[0] < '1' || plays[0] > '4' || plays[1] != ':')
        throw BadInput(quote(plays) + " must start with the seat that led first, as in 3:2C5C");
    game.mover = Seat(plays[0] - '1');
    for (const Card card : read_cards(plays.substr(2))) {
        if (card.face_down()) throw BadInput("cards are played face up; name each one");
        game.cards[game.mover.index()] |= card;
        game.play(card);
    }
}

/// The same game played again from its passes, with each move checked.
inline Rules replayed(const Rules& told) {
    Rules game{.partners = told.partners, .cards = told.cards, .passed = told.passed, .passes = told.passes};
    game.mover = game.passing() ? Seat(game.passes / 3) : holder_of(game, two_of_clubs);
    for (std::size_t i = 0; i < told.plays; ++i) {
        if (const auto reason = game.why_illegal({told.order[i]}))
            throw BadInput(to_string(game.mover) + " cannot have played " + told.order[i].text() + ": " +
                           *reason);
        game.play(told.order[i]);
    }
    return game;
}

/// `random` deals the cards that are not known. @throws BadInput
inline Rules position_from(std::string_view text, bool partners, Random& random) {
    const std::string plain = normalized(text);
    const auto parts = split(plain, '/');
    const auto hands = split(parts[0], ',');
    if (parts.size() != 3 || hands.size() != 4 || split(parts[1], ',').size() != 4)
        throw BadInput(quote(text) + " is not a position; write four hands, four passes and the plays, as " +
                       "HAND,HAND,HAND,HAND/-,-,-,-/- at the start");
    Rules game{.partners = partners};
    for (const Seat seat : all_seats) game.cards[seat.index()] = face_up(read_cards(hands[seat.index()]));
    read_passes(game, split(parts[1], ','));
    read_plays(game, parts[2]);
    for (const Seat seat : all_seats) {
        const std::vector<Card> hand = read_cards(hands[seat.index()]);
        if (std::ssize(hand) != hand_size(game, seat))
            throw BadInput(to_string(seat) + " must hold " + std::to_string(hand_size(game, seat)) +
                           " cards, not " + std::to_string(hand.size()) +
                           "; write ? for each that is not known");
        if (const Cards gone = face_up(hand) - game.hand(seat); !gone.empty())
            throw BadInput(to_string(seat) + " no longer holds " + gone.text() + "; take it out of the hand");
    }
    return replayed(game.sample(random));
}

}  // namespace hearts
