#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include <gameframe/core/bits.hpp>
#include <gameframe/core/random.hpp>

namespace gameframe {

enum class Suit : std::uint8_t { clubs, diamonds, hearts, spades };

inline std::string to_string(Suit suit) {
    constexpr std::array names{"clubs", "diamonds", "hearts", "spades"};
    return names.at(static_cast<std::size_t>(suit));
}

/// One of the 52 cards, or by default a card that is face down. Cards sort by suit, then rank.
class Card {
public:
    static constexpr int jack = 11;
    static constexpr int queen = 12;
    static constexpr int king = 13;
    static constexpr int ace = 14;

    static constexpr std::string_view rank_letters = "23456789TJQKA";
    static constexpr std::string_view suit_letters = "CDHS";
    static constexpr std::array<std::string_view, 4> suit_symbols{"♣", "♦", "♥", "♠"};

    constexpr Card() = default;
    /// `rank` is from 2 to `ace`.
    constexpr Card(int rank, Suit suit) : Card(16 * static_cast<int>(suit) + rank) {}

    constexpr bool face_down() const { return bit_ == 0; }
    constexpr int rank() const { return bit_ % 16; }
    constexpr Suit suit() const { return static_cast<Suit>(bit_ / 16); }

    /// As in moves and positions: `QS`, `TH`, or `?` if face down.
    std::string text() const {
        if (face_down()) return "?";
        return {rank_letters.at(bit_ % 16U - 2), suit_letters.at(bit_ / 16U)};
    }
    /// As printed on the card: `Q♠`, `10♥`.
    std::string face() const {
        if (face_down()) return text();
        return (rank() == 10 ? "10" : text().substr(0, 1)).append(suit_symbols.at(bit_ / 16U));
    }

    constexpr auto operator<=>(const Card&) const = default;

private:
    friend class Cards;
    constexpr explicit Card(int bit) : bit_(static_cast<std::uint8_t>(bit)) {}

    std::uint8_t bit_ = 0;  // its place in a Cards
};

/// A set of cards in one word. `|`, `&` and `-` are union, intersection and difference, and a loop meets the
/// cards in rising order.
class Cards {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(std::uint64_t left) : left_(left) {}
        constexpr Card operator*() const { return Card(std::countr_zero(left_)); }
        constexpr void operator++() { left_ &= left_ - 1; }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t left_;
    };

    constexpr Cards() = default;
    // NOLINTNEXTLINE(*-explicit-*): a card is a set of one, or of none if it is face down
    constexpr Cards(Card card) : bits_(std::uint64_t{1} << card.bit_ & all) {}
    constexpr Cards(std::initializer_list<Card> cards) {
        for (const Card card : cards) *this |= card;
    }

    static constexpr Cards deck() { return from_bits(all); }
    static constexpr Cards of(Suit suit) { return from_bits(one_suit << 16 * static_cast<int>(suit)); }
    /// The cards of every suit from rank `low` to rank `high`.
    static constexpr Cards ranks(int low, int high) {
        return from_bits((one_suit >> low << low & ((std::uint64_t{2} << high) - 1)) * each_suit);
    }

    constexpr int size() const { return std::popcount(bits_); }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool contains(Card card) const { return (bits_ >> card.bit_ & 1) != 0; }
    /// The word itself, for keys and hashes.
    constexpr std::uint64_t bits() const { return bits_; }

    /// The first card in the order of suit, then rank. This and the next two need a set that is not empty.
    constexpr Card lowest() const { return *begin(); }
    constexpr Card highest() const { return Card(63 - std::countl_zero(bits_)); }
    Card pick(Random& random) const {
        return Card(nth_set_bit(bits_, random.below(static_cast<std::uint32_t>(size()))));
    }

    /// `count` of the cards, at most `size()`, with every choice as likely.
    Cards pick(int count, Random& random) const {
        Random local = random;  // kept in a register
        const int total = size();
        const bool most = 2 * count > total;  // then it is quicker to choose those that stay
        std::uint64_t rest = bits_;
        for (int left = total; left > (most ? count : total - count); --left)
            rest ^= isolate_set_bit(rest, local.below(static_cast<std::uint32_t>(left)));
        random = local;
        return from_bits(most ? rest : bits_ ^ rest);
    }

    /// The cards' texts in a row, as in `2CTHQS`.
    std::string text() const {
        std::string text;
        for (const Card card : *this) text += card.text();
        return text;
    }

    constexpr Iterator begin() const { return Iterator(bits_); }
    static constexpr Iterator end() { return Iterator(0); }

    friend constexpr Cards operator|(Cards one, Cards other) { return from_bits(one.bits_ | other.bits_); }
    friend constexpr Cards operator&(Cards one, Cards other) { return from_bits(one.bits_ & other.bits_); }
    friend constexpr Cards operator-(Cards one, Cards other) { return from_bits(one.bits_ & ~other.bits_); }
    constexpr Cards& operator|=(Cards other) { return *this = *this | other; }
    constexpr Cards& operator&=(Cards other) { return *this = *this & other; }
    constexpr Cards& operator-=(Cards other) { return *this = *this - other; }
    constexpr bool operator==(const Cards&) const = default;

private:
    static constexpr std::uint64_t one_suit = 0x7ffc;
    static constexpr std::uint64_t each_suit = 0x0001'0001'0001'0001;
    static constexpr std::uint64_t all = one_suit * each_suit;

    static constexpr Cards from_bits(std::uint64_t bits) {
        Cards cards;
        cards.bits_ = bits;
        return cards;
    }

    std::uint64_t bits_ = 0;
};

}  // namespace gameframe
