#pragma once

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
};

}  // namespace gameframe
