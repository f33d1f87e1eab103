#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gameframe/core/ipiece.hpp>

namespace gameframe {

/// What clicking a cell or a button does.
struct Click {
    std::string text;
    bool completes = true;
    bool selects = false;

    /// Plays the move with this text. Where that is illegal the click is not offered, so a view need not
    /// check.
    static Click play(std::string move) { return {std::move(move), true}; }
    /// Shows the board again through `IBoard::draft_view(text)`, as one step in composing a move.
    static Click draft(std::string text) { return {std::move(text), false}; }
    /// Names a cell as a place that moves are made of: see `IBoard::places_of`. The framework then works out
    /// what a click on it does.
    static Click select(std::string place) { return {std::move(place), false, true}; }
};

/// A place that may hold a piece.
struct Cell {
    std::optional<Piece> piece{};
    std::optional<Click> click{};
    bool marked = false;  ///< The place itself is worth attention, such as one that the last move left.
};

enum class Layout : std::uint8_t {
    grid,   ///< Rows of `Zone::columns` cells from the top left, empty cells included.
    row,    ///< Side by side, wrapping where there is no room.
    pile,   ///< A heap, where the count matters more than the order.
    hand,   ///< In one line, overlapping to fit.
    stack,  ///< Only the last cell, which is the top, and the count.
    trick,  ///< Each piece on the side where its owner sits.
};

/// Where a zone goes.
enum class Place : std::uint8_t {
    flow,    ///< After the zone before it, and under any that are placed round the table.
    seat,    ///< Where its owner sits. The viewer is at the bottom, and the seats follow clockwise.
    middle,  ///< Between the seats.
};

/// What a grid's cells are.
enum class Tiling : std::uint8_t {
    plain,      ///< Squares, all alike.
    chequered,  ///< Light and dark squares. The bottom left one is dark.
    hexagons,   ///< Each row lies half a cell to the right of the one above.
    points,     ///< The ends of `Zone::lines`. Other empty cells are not drawn.
};

/// A straight line between two points, which are indexes into `Zone::cells`.
struct Segment {
    std::size_t from = 0;
    std::size_t to = 0;
};

/// The sides of a grid that are goals. Each has its piece's colour, or its label where there is no colour.
struct Edges {
    std::optional<Piece> top{};
    std::optional<Piece> right{};
    std::optional<Piece> bottom{};
    std::optional<Piece> left{};
};

/// A named part of the table, such as a hand of dice or a grid.
struct Zone {
    std::string name{};
    Layout layout = Layout::row;
    int columns = 0;
    std::optional<Seat> owner{};
    bool beside = false;  ///< Drawn to the right of the zone before it, and not below it.
    Color surface =
        Color::owner;  ///< A grid's own colour, such as green for baize, where pictures are drawn.
    std::vector<std::string> column_labels{};
    std::vector<std::string> row_labels{};
    std::vector<Cell> cells{};
    Place place = Place::flow;
    Tiling tiling = Tiling::plain;
    std::vector<Segment> lines{};
    Edges edges{};
    bool turns = false;  ///< The second seat sees this grid from the other side.
};

/// A move or a step that has no place on the table, such as a pass.
struct Button {
    std::string label;
    Click click;
};

/// A position as people see it. The console and the page both draw this, and know no game.
struct View {
    std::vector<Zone> zones{};
    std::string caption{};  ///< A line under the table: the score, or what the mover may do.
    /// If a view has no click at all, the page gives each legal move a button.
    std::vector<Button> buttons{};
    /// What the game calls its seats, such as White and Black, in seat order and in every position.
    std::vector<std::string> seat_names{};

    /// Empty if the seat has only its number.
    std::string seat_name(Seat seat) const {
        return seat.index() < seat_names.size() ? seat_names[seat.index()] : "";
    }
};

}  // namespace gameframe
