#pragma once

// Reads cards as people type them: `QS`, `qs`, `Q♠`, `10h`, `Th`, and `?` for one that is face down.

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/cards/card.hpp>
#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>

namespace gameframe {

namespace detail {

/// Removes `start` from the front of `text`, if it is there.
inline bool take_prefix(std::string_view& text, std::string_view start) {
    if (!text.starts_with(start)) return false;
    text.remove_prefix(start.size());
    return true;
}

/// Removes a card from the front of normalized `text`.
inline std::optional<Card> take_card(std::string_view& text) {
    if (take_prefix(text, "?")) return Card();
    int rank = take_prefix(text, "10") ? 10 : 0;
    for (std::size_t i = 0; rank == 0 && i < Card::rank_letters.size(); ++i)
        if (take_prefix(text, lower_case(Card::rank_letters.substr(i, 1)))) rank = static_cast<int>(i) + 2;
    constexpr std::array<std::string_view, 4> outlines{"♧", "♢", "♡", "♤"};
    for (std::size_t suit = 0; rank != 0 && suit < outlines.size(); ++suit) {
        if (take_prefix(text, lower_case(Card::suit_letters.substr(suit, 1))) ||
            take_prefix(text, Card::suit_symbols[suit]) || take_prefix(text, outlines[suit])) {
            take_prefix(text, "\ufe0f");  // phones add this, to ask for an emoji
            return Card(rank, static_cast<Suit>(suit));
        }
    }
    return std::nullopt;
}

inline constexpr const char* card_spelling =
    "; write a rank (2 to 10, J, Q, K or A) and then a suit (C, D, H or S), as in QS";

}  // namespace detail

/// One card that is face up, such as a move names. @throws IllegalMove
inline Card read_card(std::string_view text) {
    const std::string plain = normalized(text);
    std::string_view rest = plain;
    const std::optional<Card> card = detail::take_card(rest);
    if (!card || card->face_down() || !rest.empty())
        throw IllegalMove(quote(trimmed(text)) + " is not a card" + detail::card_spelling);
    return *card;
}

/// Cards in the order written, with or without spaces and commas between them. `-` is none.
/// @throws BadInput, also if a card is there twice.
inline std::vector<Card> read_cards(std::string_view text) {
    std::string plain = normalized(text);
    std::erase(plain, ',');
    std::vector<Card> cards;
    Cards met;
    for (std::string_view rest = plain; !rest.empty() && plain != "-";) {
        const std::string_view from = rest;
        const std::optional<Card> card = detail::take_card(rest);
        if (!card) throw BadInput(quote(from) + " does not start with a card" + detail::card_spelling);
        if (met.contains(*card)) throw BadInput(card->text() + " is written twice; a deck has only one");
        met |= *card;
        cards.push_back(*card);
    }
    return cards;
}

/// Those of `cards` that are face up.
inline Cards face_up(const std::vector<Card>& cards) {
    Cards known;
    for (const Card card : cards) known |= card;
    return known;
}

/// A hand of `size` cards of which only some may be `known`, as `read_cards` reads it: `??2CQS`, or `-`.
inline std::string hand_text(Cards known, int size) {
    if (size == 0) return "-";
    return std::string(static_cast<std::size_t>(size - known.size()), '?') + known.text();
}

}  // namespace gameframe
