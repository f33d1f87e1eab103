#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include <gameframe/core/seat.hpp>

namespace gameframe {

/// The drawings that every renderer knows.
enum class Shape : std::uint8_t {
    text,       ///< The label itself.
    disc,       ///< A counter or a stone.
    cross,      ///< An X.
    ring,       ///< An O.
    die,        ///< Pips for the labels "1" to "6"; any other label, such as "?", is shown as it is.
    peg,        ///< A coloured peg that carries its label.
    button,     ///< A small dot.
    card,       ///< A playing card. A suit symbol that ends the label, as in "10♥", goes under the rest.
    card_back,  ///< A card that is face down.
    tile,       ///< A square in the piece's colour that carries its label.
    figure,     ///< A king, queen, rook, bishop, knight or pawn for K, Q, R, B, N or P, in either case.
};

/// The palette. `owner` stands for the colour of the piece's seat, or a neutral one if it has none.
enum class Color : std::uint8_t {
    owner,
    red,
    blue,
    green,
    yellow,
    purple,
    orange,
    cyan,
    pink,
    brown,
    lime,
    teal,
    navy,
    olive,
    maroon,
    gray,
    black,
    white,
};

struct Look {
    Shape shape = Shape::text;
    Color color = Color::owner;
    bool dimmed = false;  ///< Out of use for now, such as a die that cannot be flipped.
    bool marked = false;  ///< Worth attention, such as the last move or a winning line.

    bool operator==(const Look&) const = default;
};

/// Something shown on a board. Pieces exist for views only; rules and searches never touch them.
class IPiece {
public:
    virtual ~IPiece() = default;

    /// A few characters that tell the piece from others where there is no colour or picture.
    virtual std::string label() const = 0;
    virtual std::optional<Seat> owner() const = 0;
    virtual Look look() const = 0;
};

/// A piece as plain data. A view keeps one of these for each IPiece put in it.
class Piece final : public IPiece {
public:
    explicit Piece(std::string label, Look look = {}, std::optional<Seat> owner = std::nullopt)
        : label_(std::move(label)), look_(look), owner_(owner) {}
    // NOLINTNEXTLINE(*-explicit-*): any piece may be put in a cell
    Piece(const IPiece& piece) : Piece(piece.label(), piece.look(), piece.owner()) {}

    std::string label() const override { return label_; }
    std::optional<Seat> owner() const override { return owner_; }
    Look look() const override { return look_; }

private:
    std::string label_;
    Look look_;
    std::optional<Seat> owner_;
};

}  // namespace gameframe
