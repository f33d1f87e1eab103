#pragma once

// A view as text, so that two can be compared. Each struct is taken apart with a structured binding, so a
// member that is added to one does not compile until it is written here too.

#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include <gameframe/core/iboard.hpp>

namespace gameframe::checking {

/// Text that is the same for two views only if all that they hold is.
class Appearance {
public:
    explicit Appearance(const View& view) {
        const auto& [zones, caption, buttons, seat_names] = view;
        add_all(zones, caption, buttons, seat_names);
    }

    const std::string& text() const { return text_; }

private:
    template <class... Parts>
    void add_all(const Parts&... parts) {
        (add(parts), ...);
    }

    template <class Number>
        requires std::is_scalar_v<Number>
    void add(Number number) {
        text_ += std::to_string(static_cast<long long>(number)) + ' ';
    }
    template <class Part>
    void add(const std::optional<Part>& part) {
        add(part.has_value());
        if (part) add(*part);
    }
    template <class Part>
    void add(const std::vector<Part>& parts) {
        add(parts.size());
        for (const Part& part : parts) add(part);
    }
    void add(const std::string& words) {
        add(words.size());
        text_ += words;
    }
    void add(Seat seat) { add(seat.number()); }

    void add(const Piece& piece) {
        const auto [shape, color, dimmed, marked] = piece.look();
        add_all(piece.label(), piece.owner(), shape, color, dimmed, marked);
    }
    void add(const Click& click) {
        const auto& [move, completes, selects] = click;
        add_all(move, completes, selects);
    }
    void add(const Cell& cell) {
        const auto& [piece, click, marked] = cell;
        add_all(piece, click, marked);
    }
    void add(const Segment& line) {
        const auto& [from, to] = line;
        add_all(from, to);
    }
    void add(const Edges& edges) {
        const auto& [top, right, bottom, left] = edges;
        add_all(top, right, bottom, left);
    }
    void add(const Button& button) {
        const auto& [label, click] = button;
        add_all(label, click);
    }
    void add(const Zone& zone) {
        const auto& [name, layout, columns, owner, beside, surface, column_labels, row_labels, cells, place,
                     tiling, lines, edges, turns] = zone;
        add_all(name, layout, columns, owner, beside, surface, column_labels, row_labels, cells, place,
                tiling, lines, edges, turns);
    }

    std::string text_;
};

/// All that a person or a page is shown of a board.
inline std::string appearance_of(const IBoard& board) {
    return board.position() + '\n' + Appearance(board.view()).text();
}

}  // namespace gameframe::checking
