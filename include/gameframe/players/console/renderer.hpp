#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/text.hpp>
#include <gameframe/core/view.hpp>
#include <gameframe/players/console/picture.hpp>

namespace gameframe::console {

/// Draws any game's View as text. Everything that colour tells is also told without it.
class Renderer {
public:
    explicit Renderer(bool color, std::size_t width = 80) : color_(color), width_(width) {}

    std::string draw(const View& view) const {
        Picture table;
        Picture band;
        for (const Zone& zone : view.zones) {
            const Picture next = draw(zone);
            if (!zone.beside || band.width() + zone_gap + next.width() > width_) {
                table.above(band);
                band = {};
            }
            band.beside(next, zone_gap);
        }
        table.above(band);
        if (!view.caption.empty())
            for (const std::string_view line : split(view.caption, '\n'))
                table.above(Picture(printable(line)));
        return table.text();
    }

    /// One line of text in a seat's colour.
    std::string in_color_of(Seat seat, std::string_view text) const {
        std::string line =
            paint(printable(text), seat.is_player() ? "1;" + foreground(color_of(seat)) : "1").text();
        line.pop_back();
        return line;
    }

private:
    static constexpr std::size_t zone_gap = 4;

    static Color color_of(Seat seat) {
        constexpr std::array colors{Color::red,    Color::yellow, Color::blue, Color::green,
                                    Color::purple, Color::orange, Color::cyan, Color::pink};
        return colors.at(seat.index());
    }

    static Color color_of(const Piece& piece) {
        const auto owner = piece.owner();
        return piece.look().color == Color::owner && owner && owner->is_player() ? color_of(*owner)
                                                                                 : piece.look().color;
    }

    /// The colour's number in the 256-colour palette.
    static std::string shade(Color color) {
        constexpr std::array shades{250, 203, 39, 41, 220, 135, 208, 44,  212,
                                    137, 154, 37, 63, 142, 161, 245, 240, 255};
        return std::to_string(shades.at(static_cast<std::size_t>(color)));
    }
    static std::string foreground(Color color) {
        return color == Color::owner ? "39" : "38;5;" + shade(color);
    }
    static std::string filled(Color color) { return "38;5;16;48;5;" + shade(color); }

    Picture paint(std::string_view text, std::string_view style) const {
        return Picture(text, color_ ? style : "");
    }
    Picture faint(std::string_view text) const { return paint(printable(text), "2"); }

    Picture draw(const Zone& zone) const {
        std::string title = zone.name;
        if (zone.layout == Layout::pile) title += ": " + std::to_string(zone.cells.size());
        Picture picture;
        if (!title.empty())
            picture = paint(printable(title),
                            zone.owner && zone.owner->is_player() ? foreground(color_of(*zone.owner)) : "1");
        return picture.above(zone.layout == Layout::grid && zone.columns > 0 ? draw_grid(zone)
                                                                             : draw_row(zone));
    }

    Picture draw_row(const Zone& zone) const {
        Picture rows;
        Picture row;
        for (const Cell& cell : zone.cells) {
            // A die has its pips only here: a grid of them would not fit the screen.
            const bool die = cell.piece && cell.piece->look().shape == Shape::die;
            const Picture next = die ? draw_die(*cell.piece) : draw(cell);
            if (row.width() + next.width() > width_) {
                rows.above(row);
                row = {};
            }
            row.beside(next);
        }
        return rows.above(zone.cells.empty() ? faint(" (none)") : row);
    }

    Picture draw_grid(const Zone& zone) const {
        std::vector<Picture> cells;
        std::size_t width = 3;
        std::size_t height = 1;
        for (const Cell& cell : zone.cells) {
            cells.push_back(draw(cell));
            width = std::max(width, cells.back().width());
            height = std::max(height, cells.back().height());
        }
        std::size_t margin = 0;
        for (const std::string& label : zone.row_labels) margin = std::max(margin, width_of(label) + 1);
        for (const std::string& label : zone.column_labels) width = std::max(width, width_of(label) + 1);

        const auto columns = static_cast<std::size_t>(zone.columns);
        std::string rule;
        for (std::size_t i = 0; i < columns * width; ++i) rule += "─";
        Picture grid;
        if (!zone.column_labels.empty()) {
            grid = Picture::blank(margin + 1);
            for (const std::string& label : zone.column_labels) grid.beside(faint(label).centred(width));
        }
        grid.above(Picture::blank(margin).beside(faint("╭" + rule + "╮")));
        Picture side;
        for (std::size_t i = 0; i < height; ++i) side.above(faint("│"));
        for (std::size_t row = 0; row * columns < cells.size(); ++row) {
            const std::string label = row < zone.row_labels.size() ? zone.row_labels[row] + ' ' : "";
            Picture line =
                Picture::blank(margin - width_of(label)).beside(faint(label)).centred(margin, height);
            line.beside(side);
            for (std::size_t index = row * columns; index < (row + 1) * columns; ++index)
                line.beside((index < cells.size() ? cells[index] : Picture()).centred(width, height));
            grid.above(line.beside(side));
        }
        return grid.above(Picture::blank(margin).beside(faint("╰" + rule + "╯")));
    }

    Picture draw(const Cell& cell) const {
        if (!cell.piece) return faint(" · ");
        const Piece& piece = *cell.piece;
        const Look look = piece.look();
        const Color color = color_of(piece);
        const std::string style = (look.dimmed ? "2;" : "1;") + foreground(color);
        const std::string text = (look.marked ? "[" : " ") + symbol(piece) + (look.marked ? "]" : " ");
        return paint(text, look.shape == Shape::peg && !look.dimmed ? filled(color) : style);
    }

    std::string symbol(const Piece& piece) const {
        const Look look = piece.look();
        // Black and white differ in outline too, since either may be the terminal's background.
        const bool two_tone = look.color == Color::black || look.color == Color::white;
        if (look.shape == Shape::button) return look.color == Color::white ? "○" : "●";
        if (look.shape == Shape::disc && color_ && !two_tone) return "●";
        return printable(piece.label());
    }

    Picture draw_die(const Piece& piece) const {
        // For each face, the pips of a 3 x 3 grid, one octal digit a row.
        constexpr std::array<unsigned, 6> pips{0020, 0401, 0421, 0505, 0525, 0555};
        const Look look = piece.look();
        const int face = to_number(piece.label()).value_or(0);
        const std::string style =
            look.dimmed ? "2;" + foreground(color_of(piece)) : foreground(color_of(piece));
        const std::string_view side = look.marked ? "║" : "│";
        Picture die = paint(look.marked ? "╔═══════╗" : "╭───────╮", style);
        for (unsigned row = 3; row-- > 0;) {
            std::string inside;
            for (unsigned column = 3; column-- > 0;) {
                const bool pip = face >= 1 && face <= 6 &&
                                 (pips.at(static_cast<std::size_t>(face - 1)) >> (3 * row + column) & 1) != 0;
                const std::string_view mark = look.dimmed ? " ○" : " ●";
                inside += pip ? mark : "  ";
            }
            const bool labelled = row == 1 && (face < 1 || face > 6);
            const Picture middle =
                paint(labelled ? printable(piece.label()) : inside + ' ', style).centred(7);
            die.above(paint(side, style).beside(middle).beside(paint(side, style)));
        }
        return die.above(paint(look.marked ? "╚═══════╝" : "╰───────╯", style));
    }

    bool color_;
    std::size_t width_;
};

}  // namespace gameframe::console
