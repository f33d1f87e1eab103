#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/text.hpp>
#include <gameframe/core/view.hpp>
#include <gameframe/players/console/grids.hpp>

namespace gameframe::console {

/// Who looks at a table, and how many sit round it. A spectator looks from behind the first seat.
struct Perspective {
    Seat viewer = Seat::spectator;
    int seats = 2;
};

/// Draws any game's View as text. Everything that colour tells is also told without it.
class Renderer {
public:
    explicit Renderer(bool color, std::size_t width = 80) : palette_{color}, width_(width) {}

    std::string draw(const View& view, Perspective perspective = {}) const {
        Sides sides;
        Picture flow;
        Picture band;
        for (const Zone& zone : view.zones) {
            const Picture next = draw(zone, perspective);
            if (zone.place != Place::flow) {
                sides.at(zone.place == Place::seat ? zone.owner : std::nullopt, perspective).push_back(next);
                continue;
            }
            if (!zone.beside || band.width() + zone_gap + next.width() > width_) {
                flow.above(band);
                band = {};
            }
            band.beside(next, zone_gap);
        }
        Picture table = draw_round_table(sides).above(flow).above(band);
        if (!view.caption.empty())
            for (const std::string_view line : split(view.caption, '\n'))
                table.above(Picture(printable(line)));
        return table.text();
    }

    /// One line of text in a seat's colour.
    std::string in_color_of(Seat seat, std::string_view text) const {
        std::string line =
            palette_.paint(printable(text), seat.is_player() ? "1;" + foreground(color_of(seat)) : "1")
                .text();
        line.pop_back();
        return line;
    }

private:
    static constexpr std::size_t zone_gap = 4;

    using Pictures = std::vector<Picture>;

    /// What lies at each side of a table, and in its middle.
    struct Sides {
        Pictures top, left, middle, right, bottom;

        /// The viewer's neighbours have the left and the right, and any others share the top.
        Pictures& at(std::optional<Seat> owner, Perspective from) {
            if (!owner || !owner->is_player()) return middle;
            const int seats = std::max(from.seats, owner->number());
            const int steps =
                (owner->number() - (from.viewer.is_player() ? from.viewer.number() : 1) + seats) % seats;
            if (steps == 0) return bottom;
            if (seats > 2 && steps == 1) return left;
            return seats > 2 && steps == seats - 1 ? right : top;
        }
    };

    /// Side by side, on as many lines as the width needs.
    Picture lined_up(const Pictures& pictures, std::size_t gap = 0) const {
        Picture rows;
        Picture row;
        for (const Picture& next : pictures) {
            if (row.width() + gap + next.width() > width_) {
                rows.above(row);
                row = {};
            }
            row.beside(next, gap);
        }
        return rows.above(row);
    }

    Picture draw_round_table(const Sides& sides) const {
        const Picture top = lined_up(sides.top, zone_gap);
        const Picture left = lined_up(sides.left, zone_gap);
        const Picture middle = lined_up(sides.middle, zone_gap);
        const Picture right = lined_up(sides.right, zone_gap);
        const Picture bottom = lined_up(sides.bottom, zone_gap);
        const std::size_t flank = std::max(left.width(), right.width());
        const std::size_t needed = middle.width() + (flank > 0 ? 2 * (flank + 1) : 0);
        if (needed > width_) return Picture(left).above(top).above(right).above(middle).above(bottom);

        // With neighbours the table keeps one width, so that it stands still as the hands shrink.
        const std::size_t width = std::max(
            {needed, top.width(), bottom.width(), flank > 0 ? std::min<std::size_t>(width_, 64) : 0});
        const std::size_t height = std::max({left.height(), middle.height(), right.height()});
        const std::size_t side = (width - middle.width()) / 2;
        Picture table;
        if (top.height() > 0) table = top.centred(width);
        if (height > 0)
            table.above(left.centred(side, height)
                            .beside(middle.centred(0, height))
                            .beside(right.centred(side, height)));
        return bottom.height() > 0 ? table.above(bottom.centred(width)) : table;
    }

    Picture draw(const Zone& zone, Perspective perspective) const {
        std::string title = zone.name;
        if (zone.layout == Layout::pile || zone.layout == Layout::stack)
            title += (title.empty() ? "" : ": ") + std::to_string(zone.cells.size());
        Picture cells = draw_cells(zone, perspective);
        if (title.empty()) return cells;
        Picture name =
            palette_.paint(printable(title),
                           zone.owner && zone.owner->is_player() ? foreground(color_of(*zone.owner)) : "1");
        if (zone.place == Place::flow) return name.above(cells);
        return name.centred(cells.width()).above(cells.centred(name.width()));
    }

    Picture draw_cells(const Zone& zone, Perspective perspective) const {
        if (zone.layout == Layout::grid && zone.columns > 0)
            return GridPainter(zone, perspective.viewer, palette_).draw();
        if (zone.layout == Layout::trick) return draw_trick(zone, perspective);
        if (zone.cells.empty())
            return palette_.faint(zone.place == Place::flow ? " (none)" : zone.name.empty() ? "" : "(none)");
        if (zone.layout == Layout::stack) return draw_stack(zone);
        Pictures cells;
        for (const Cell& cell : zone.cells) {
            const bool covered = zone.layout == Layout::hand && is_card(cell) && &cell != &zone.cells.back();
            cells.push_back(covered ? draw_card(*cell.piece, palette_, true) : draw_loose(cell, palette_));
        }
        return lined_up(cells);
    }

    /// The top, and the edges of up to two cards under it.
    Picture draw_stack(const Zone& zone) const {
        const Cell& top = zone.cells.back();
        Picture stack;
        for (std::size_t depth = 1; is_card(top) && depth < std::min<std::size_t>(zone.cells.size(), 3);
             ++depth)
            stack.beside(draw_card(Piece("", {Shape::card_back}), palette_, true));
        return stack.beside(draw_loose(top, palette_));
    }

    /// Each side keeps room for a card, so that those already played stay where they are.
    Picture draw_trick(const Zone& zone, Perspective perspective) const {
        Sides sides;
        for (const Cell& cell : zone.cells)
            sides.at(cell.piece ? cell.piece->owner() : std::nullopt, perspective)
                .push_back(draw_loose(cell, palette_));
        const Picture card = draw_card(Piece(""), palette_);
        Picture centre = lined_up(sides.top).centred(card.width(), card.height());
        centre.above(lined_up(sides.middle))
            .above(lined_up(sides.bottom).centred(centre.width(), card.height()));
        const auto flank = [&](const Pictures& cards) {
            return lined_up(cards).centred(card.width(), centre.height());
        };
        return flank(sides.left).beside(centre, 1).beside(flank(sides.right), 1);
    }

    Palette palette_;
    std::size_t width_;
};

}  // namespace gameframe::console
