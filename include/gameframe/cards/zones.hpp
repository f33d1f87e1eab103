#pragma once

// Cards in a View.

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include <gameframe/cards/card.hpp>
#include <gameframe/core/view.hpp>

namespace gameframe {

/// A card's face in its suit's colour, or its back. In a trick, `owner` says who played it.
inline Piece card_piece(Card card, Look look = {}, std::optional<Seat> owner = std::nullopt) {
    const bool red = card.suit() == Suit::diamonds || card.suit() == Suit::hearts;
    look.shape = card.face_down() ? Shape::card_back : Shape::card;
    if (!card.face_down()) look.color = red ? Color::red : Color::black;
    return Piece(card.face(), look, owner);
}

/// A hand of `size` cards at its seat. Those that are `known` show their faces, with the suits in alternate
/// colours, and a click plays the move with the card's text.
inline Zone hand_zone(std::string name, Seat seat, Cards known, int size, Cards marked = {}) {
    Zone zone{.name = std::move(name), .layout = Layout::hand, .owner = seat, .place = Place::seat};
    zone.cells.assign(static_cast<std::size_t>(size - known.size()), Cell{card_piece(Card())});
    for (const Suit suit : {Suit::clubs, Suit::diamonds, Suit::spades, Suit::hearts})
        for (const Card card : known& Cards::of(suit))
            zone.cells.push_back(
                {card_piece(card, {.marked = marked.contains(card)}), Click::play(card.text())});
    return zone;
}

/// A stack of `size` cards in the middle of the table, with `top` on it.
inline Zone stack_zone(std::string name, int size, Card top = {}) {
    Zone zone{.name = std::move(name), .layout = Layout::stack, .place = Place::middle};
    zone.cells.assign(static_cast<std::size_t>(size), Cell{card_piece(Card())});
    if (size > 0) zone.cells.back().piece = card_piece(top);
    return zone;
}

}  // namespace gameframe
