#pragma once

// Each shape of piece as text.

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include <gameframe/core/view.hpp>
#include <gameframe/players/console/palette.hpp>

namespace gameframe::console {

/// The piece in as few characters as will do.
inline std::string symbol_of(const Piece& piece, Palette palette) {
    const Look look = piece.look();
    // Black and white differ in outline too, since either may be the terminal's background.
    const bool two_tone = look.color == Color::black || look.color == Color::white;
    if (look.shape == Shape::button) return look.color == Color::white ? "○" : "●";
    if (look.shape == Shape::disc && palette.color && !two_tone) return "●";
    return look.shape == Shape::card_back ? "░░" : printable(piece.label());
}

inline std::string style_of(const Piece& piece) {
    const Look look = piece.look();
    if (look.shape == Shape::peg && !look.dimmed) return filled(color_of(piece));
    return (look.dimmed ? "2;" : "1;") + foreground(color_of(piece));
}

inline bool is_marked(const Cell& cell) { return cell.marked || (cell.piece && cell.piece->look().marked); }

inline std::string bracketed(const std::string& symbol, bool marked) {
    return (marked ? "[" : " ") + symbol + (marked ? "]" : " ");
}

inline Picture draw_die(const Piece& piece, Palette palette) {
    // For each face, the pips of a 3 x 3 grid, one octal digit a row.
    constexpr std::array<unsigned, 6> pips{0020, 0401, 0421, 0505, 0525, 0555};
    const Look look = piece.look();
    const int face = to_number(piece.label()).value_or(0);
    const std::string style = (look.dimmed ? "2;" : "") + foreground(color_of(piece));
    const Picture side = palette.paint(look.marked ? "║" : "│", style);
    Picture die = palette.paint(look.marked ? "╔═══════╗" : "╭───────╮", style);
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
            palette.paint(labelled ? printable(piece.label()) : inside + ' ', style).centred(7);
        die.above(Picture(side).beside(middle).beside(side));
    }
    return die.above(palette.paint(look.marked ? "╚═══════╝" : "╰───────╯", style));
}

/// The characters of a box.
struct Frame {
    std::string top_left, top_right, bottom_left, bottom_right, across, down;

    static Frame of(Look look) {
        if (look.marked) return {"╔", "╗", "╚", "╝", "═", "║"};
        return {"╭", "╮", "╰", "╯", look.dimmed ? "┄" : "─", look.dimmed ? "┆" : "│"};
    }
};

inline bool is_card(const Cell& cell) {
    return cell.piece &&
           (cell.piece->look().shape == Shape::card || cell.piece->look().shape == Shape::card_back);
}

/// What a card shows in its corner: the rank, and under it the suit.
inline std::array<std::string, 2> corner_of(const Piece& card) {
    if (card.look().shape == Shape::card_back) return {};
    const std::string label = printable(card.label());
    for (const std::string_view suit : {"♣", "♦", "♥", "♠"})
        if (label.ends_with(suit)) return {label.substr(0, label.size() - suit.size()), std::string(suit)};
    return {label, ""};
}

/// A whole card; or, if it is `covered` by the next, its left edge and its corner.
inline Picture draw_card(const Piece& card, Palette palette, bool covered = false) {
    const Look look = card.look();
    const bool back = look.shape == Shape::card_back;
    const auto corner = corner_of(card);
    const std::size_t least = !covered ? 4 : back ? 0 : 2;
    const std::size_t width = std::max(least, width_of(corner[0]));

    const std::string paper = look.dimmed ? ";48;5;249" : ";48;5;255";
    const Color color = color_of(card);
    const std::string ink = back                  ? "38;5;255;48;5;25"
                            : color == Color::red ? "1;38;5;160" + paper
                            : color == Color::black || color == Color::owner
                                ? "1;38;5;16" + paper
                                : "1;" + foreground(color) + paper;
    const std::string border = back ? ink : (look.marked ? "38;5;130" : "38;5;242") + paper;
    const Frame frame = Frame::of(look);
    const auto rule = [&](const std::string& left, const std::string& right) {
        return palette.paint(left + repeated(frame.across, width) + (covered ? "" : right), border);
    };
    Picture picture = rule(frame.top_left, frame.top_right);
    for (const std::string& text : corner) {
        Picture line = palette.paint(frame.down, border);
        line.beside(palette.paint(text + repeated(back ? "░" : " ", width - width_of(text)), ink));
        picture.above(covered ? line : line.beside(palette.paint(frame.down, border)));
    }
    return picture.above(rule(frame.bottom_left, frame.bottom_right));
}

inline Picture draw_tile(const Piece& tile, Palette palette) {
    const std::string label = printable(tile.label());
    const std::size_t width = std::max<std::size_t>(6, width_of(label));
    const std::size_t spare = width - width_of(label);
    const std::string inside = repeated(" ", spare / 2) + label + repeated(" ", spare - spare / 2);
    const Look look = tile.look();
    if (!palette.color) {
        const Frame frame = Frame::of(look);
        const std::string rule = repeated(frame.across, width);
        return Picture(frame.top_left + rule + frame.top_right)
            .above(Picture(frame.down + inside + frame.down))
            .above(Picture(frame.bottom_left + rule + frame.bottom_right));
    }
    // Half blocks leave a gap between tiles of one colour.
    const std::string edge = "38;5;" + shade(color_of(tile));
    const std::string face = (look.dimmed ? "2;" : "1;") + filled(color_of(tile));
    const Picture middle(look.marked && spare > 1 ? '[' + inside.substr(1, inside.size() - 2) + ']' : inside,
                         face);
    return Picture("▗" + repeated("▄", width) + "▖", edge)
        .above(Picture("▐", edge).beside(middle).beside(Picture("▌", edge)))
        .above(Picture("▝" + repeated("▀", width) + "▘", edge));
}

/// A cell of a grid. A die has no pips here, since a grid of them would not fit the screen.
inline Picture draw_cell(const Cell& cell, Palette palette) {
    if (!cell.piece) return palette.faint(bracketed("·", cell.marked));
    if (is_card(cell)) return draw_card(*cell.piece, palette);
    if (cell.piece->look().shape == Shape::tile) return draw_tile(*cell.piece, palette);
    return palette.paint(bracketed(symbol_of(*cell.piece, palette), is_marked(cell)), style_of(*cell.piece));
}

/// A cell of any other zone.
inline Picture draw_loose(const Cell& cell, Palette palette) {
    const bool die = cell.piece && cell.piece->look().shape == Shape::die;
    return die ? draw_die(*cell.piece, palette) : draw_cell(cell, palette);
}

/// A square of a chequered board, which has its own background where there is colour.
inline Picture draw_square(const Cell& cell, bool dark, Palette palette) {
    std::string symbol = cell.piece ? symbol_of(*cell.piece, palette) : dark && !palette.color ? "·" : " ";
    if (!palette.color) return Picture(bracketed(symbol, is_marked(cell)));
    std::string style = cell.marked ? (dark ? "48;5;100" : "48;5;142") : (dark ? "48;5;94" : "48;5;137");
    if (!cell.piece) return Picture("   ", style);

    constexpr std::array figures{"♚", "♛", "♜", "♝", "♞", "♟"};
    const Look look = cell.piece->look();
    const std::size_t figure = std::string_view("kqrbnp").find(lower_case(symbol));
    if (look.shape == Shape::figure && symbol.size() == 1 && figure < figures.size())
        symbol = figures[figure];
    if (look.shape == Shape::disc) symbol = "●";
    const Color color = color_of(*cell.piece);
    style += color == Color::black ? ";38;5;16" : ';' + foreground(color);
    return Picture(bracketed(symbol, look.marked), style + (look.dimmed ? ";2" : ";1"));
}

}  // namespace gameframe::console
