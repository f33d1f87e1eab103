#pragma once

// Each tiling of a grid as text.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gameframe/players/console/pieces.hpp>

namespace gameframe::console {

/// Draws a zone with `Layout::grid` and at least one column.
class GridPainter {
public:
    GridPainter(Zone zone, Seat viewer, Palette palette)
        : zone_(std::move(zone)),
          palette_(palette),
          columns_(static_cast<std::size_t>(zone_.columns)),
          rows_((zone_.cells.size() + columns_ - 1) / columns_),
          missing_(rows_ * columns_ - zone_.cells.size()) {
        std::erase_if(zone_.lines,
                      [&](Segment line) { return std::max(line.from, line.to) >= zone_.cells.size(); });
        for (const std::string& label : zone_.row_labels) margin_ = std::max(margin_, width_of(label) + 1);
        if (zone_.turns && viewer == Seat(1)) turn();
    }

    Picture draw() const { return zone_.tiling == Tiling::hexagons ? draw_hexagons() : draw_framed(); }

private:
    /// A cell and the room after it for a line, in characters.
    struct Spacing {
        std::size_t width = 3;
        std::size_t height = 1;
        std::size_t gap = 0;
    };

    void turn() {
        turned_ = true;
        if (!zone_.row_labels.empty()) zone_.row_labels.resize(rows_);
        if (!zone_.column_labels.empty()) zone_.column_labels.resize(columns_);
        std::ranges::reverse(zone_.row_labels);
        std::ranges::reverse(zone_.column_labels);
        std::swap(zone_.edges.top, zone_.edges.bottom);
        std::swap(zone_.edges.left, zone_.edges.right);
    }

    /// Turns an index into the cells to a place on the screen, and back.
    std::size_t facing(std::size_t index) const {
        return turned_ ? zone_.cells.size() + missing_ - 1 - index : index;
    }

    Picture row_label(std::size_t row) const {
        const std::string label = row < zone_.row_labels.size() ? zone_.row_labels[row] + ' ' : "";
        return Picture::blank(margin_ - width_of(label)).beside(palette_.faint(label));
    }

    /// `length` characters of a goal's edge, or of the `plain` one.
    Picture edge(const std::optional<Piece>& goal, const char* plain, const char* heavy,
                 std::size_t length = 1) const {
        if (!goal) return palette_.faint(repeated(plain, length));
        const std::string label = lower_case(printable(goal->label()));
        if (!palette_.color && width_of(label) == 1) return Picture(repeated(label, length));
        return palette_.paint(repeated(heavy, length), "1;" + foreground(color_of(*goal)));
    }

    Picture draw_at(std::size_t index) const {
        if (index >= zone_.cells.size()) return {};
        const Cell& cell = zone_.cells[index];
        if (zone_.tiling == Tiling::chequered)
            return draw_square(cell, (rows_ - 1 - index / columns_ + index % columns_) % 2 == 0, palette_);
        const auto ends_here = [&](Segment line) { return line.from == index || line.to == index; };
        if (zone_.tiling == Tiling::points && !cell.piece && std::ranges::none_of(zone_.lines, ends_here))
            return {};
        return draw_cell(cell, palette_);
    }

    /// What the lines leave in each slot of a lattice that has a slot between every two cells.
    std::vector<std::string> strokes() const {
        const std::size_t across = 2 * columns_ - 1;
        std::vector<std::string> slots(across * 2 * rows_);
        for (const Segment line : zone_.lines) {
            const std::size_t from = facing(line.from);
            const std::size_t to = facing(line.to);
            const auto [top, left] = std::pair(2 * (from / columns_), 2 * (from % columns_));
            const auto [bottom, right] = std::pair(2 * (to / columns_), 2 * (to % columns_));
            const std::string stroke = top == bottom                      ? "─"
                                       : left == right                    ? "│"
                                       : (top < bottom) == (left < right) ? "╲"
                                                                          : "╱";
            const std::size_t steps = std::max(std::max(top, bottom) - std::min(top, bottom),
                                               std::max(left, right) - std::min(left, right));
            for (std::size_t step = 1; step < steps; ++step) {
                const auto between = [&](std::size_t start, std::size_t end) {
                    return (start * (steps - step) + end * step + steps / 2) / steps;
                };
                std::string& slot = slots[between(top, bottom) * across + between(left, right)];
                slot = slot.empty() || slot == stroke ? stroke : top == bottom || left == right ? "┼" : "╳";
            }
        }
        return slots;
    }

    /// The inside of the frame, a row of the lattice at a time. Only points have rows between their cells.
    Picture draw_row(std::size_t y, const std::vector<Picture>& cells, const std::vector<std::string>& slots,
                     Spacing spacing) const {
        const std::size_t across = 2 * columns_ - 1;
        Picture row;
        for (std::size_t x = 0; x < across; x += spacing.gap > 0 ? 1 : 2) {
            const std::size_t width = x % 2 == 0 ? spacing.width : spacing.gap;
            Picture slot = x % 2 == 0 && y % 2 == 0 ? cells[y / 2 * columns_ + x / 2] : Picture();
            if (const std::string& stroke = slots[y * across + x]; slot.width() == 0 && !stroke.empty())
                slot = palette_.faint(stroke == "─" ? repeated(stroke, width) : stroke);
            row.beside(slot.centred(width, y % 2 == 0 ? spacing.height : 1));
        }
        return row;
    }

    Picture draw_framed() const {
        std::vector<Picture> cells;
        Spacing spacing;
        if (zone_.tiling == Tiling::points) spacing.gap = columns_ <= 9 ? 3 : 1;
        for (std::size_t place = 0; place < rows_ * columns_; ++place) {
            cells.push_back(draw_at(facing(place)));
            spacing.width = std::max(spacing.width, cells.back().width());
            spacing.height = std::max(spacing.height, cells.back().height());
        }
        for (const std::string& label : zone_.column_labels)
            spacing.width = std::max(spacing.width, width_of(label) + 1);

        Picture grid;
        if (!zone_.column_labels.empty()) {
            grid = Picture::blank(margin_ + 1);
            for (const std::string& label : zone_.column_labels)
                grid.beside(palette_.faint(label).centred(spacing.width),
                            grid.width() > margin_ + 1 ? spacing.gap : 0);
        }
        const auto rule = [&](const char* left, const std::optional<Piece>& goal, const char* right) {
            const std::size_t length = columns_ * (spacing.width + spacing.gap) - spacing.gap;
            grid.above(Picture::blank(margin_)
                           .beside(palette_.faint(left))
                           .beside(edge(goal, "─", "━", length))
                           .beside(palette_.faint(right)));
        };
        const auto side = [&](const std::optional<Piece>& goal, std::size_t height) {
            Picture picture;
            while (picture.height() < height) picture.above(edge(goal, "│", "┃"));
            return picture;
        };
        rule("╭", zone_.edges.top, "╮");
        const std::vector<std::string> slots = strokes();
        for (std::size_t y = 0; y + 1 < 2 * rows_; y += spacing.gap > 0 ? 1 : 2) {
            const Picture row = draw_row(y, cells, slots, spacing);
            Picture line = (y % 2 == 0 ? row_label(y / 2) : Picture()).centred(margin_, row.height());
            grid.above(line.beside(side(zone_.edges.left, row.height()))
                           .beside(row)
                           .beside(side(zone_.edges.right, row.height())));
        }
        rule("╰", zone_.edges.bottom, "╯");
        return grid;
    }

    /// Neighbours share the space between them, which holds the bracket if one is marked.
    Picture draw_hexagon_row(std::size_t row, std::size_t width) const {
        Picture line;
        bool open = false;
        for (std::size_t column = 0; column < columns_; ++column) {
            const std::size_t index = facing(row * columns_ + column);
            const Cell cell = index < zone_.cells.size() ? zone_.cells[index] : Cell{Piece(" ")};
            line.beside(Picture(is_marked(cell) ? (open ? "|" : "[") : (open ? "]" : " ")));
            open = is_marked(cell);
            const Picture symbol =
                cell.piece ? palette_.paint(symbol_of(*cell.piece, palette_), style_of(*cell.piece))
                           : palette_.faint("·");
            line.beside(symbol.centred(width));
        }
        return line.beside(Picture(open ? "]" : " "));
    }

    Picture draw_hexagons() const {
        std::size_t width = 1;
        for (const std::string& label : zone_.column_labels) width = std::max(width, width_of(label));
        for (const Cell& cell : zone_.cells)
            if (cell.piece) width = std::max(width, width_of(symbol_of(*cell.piece, palette_)));
        width |= 1U;  // so that half a cell is a whole number of characters
        const std::size_t shift = (width + 1) / 2;
        const auto indent = [&](std::size_t rows) { return Picture::blank(rows * shift); };
        const auto rule = [&](std::size_t rows, const std::optional<Piece>& goal) {
            return indent(rows)
                .beside(Picture::blank(margin_ + 1))
                .beside(edge(goal, "─", "━", columns_ * (width + 1) + 1));
        };

        Picture grid;
        if (!zone_.column_labels.empty()) {
            grid = Picture::blank(margin_ + 1);
            for (const std::string& label : zone_.column_labels)
                grid.beside(palette_.faint(label).centred(width), 1);
        }
        grid.above(rule(0, zone_.edges.top));
        for (std::size_t row = 0; row < rows_; ++row)
            grid.above(indent(row + 1)
                           .beside(row_label(row))
                           .beside(edge(zone_.edges.left, "╲", "╲"))
                           .beside(draw_hexagon_row(row, width))
                           .beside(edge(zone_.edges.right, "╲", "╲")));
        return grid.above(rule(rows_ + 1, zone_.edges.bottom));
    }

    Zone zone_;
    Palette palette_;
    std::size_t columns_;
    std::size_t rows_;
    std::size_t missing_;  // from the last row
    std::size_t margin_ = 0;
    bool turned_ = false;
};

}  // namespace gameframe::console
