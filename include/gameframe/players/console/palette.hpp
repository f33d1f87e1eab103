#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include <gameframe/core/ipiece.hpp>
#include <gameframe/core/text.hpp>
#include <gameframe/players/console/picture.hpp>

namespace gameframe::console {

inline Color color_of(Seat seat) {
    constexpr std::array colors{Color::red,    Color::yellow, Color::blue, Color::green,
                                Color::purple, Color::orange, Color::cyan, Color::pink};
    return colors.at(seat.index());
}

inline Color color_of(const Piece& piece) {
    const auto owner = piece.owner();
    return piece.look().color == Color::owner && owner && owner->is_player() ? color_of(*owner)
                                                                             : piece.look().color;
}

/// The colour's number in the 256-colour palette.
inline std::string shade(Color color) {
    constexpr std::array shades{250, 203, 39, 41, 220, 135, 208, 44,  212,
                                137, 154, 37, 63, 142, 161, 245, 240, 255};
    return std::to_string(shades.at(static_cast<std::size_t>(color)));
}
inline std::string foreground(Color color) { return color == Color::owner ? "39" : "38;5;" + shade(color); }
inline std::string filled(Color color) { return "38;5;16;48;5;" + shade(color); }

/// Puts styles on text, or leaves them off where there is no colour.
struct Palette {
    bool color = false;

    Picture paint(std::string_view text, std::string_view style) const {
        return Picture(text, color ? style : "");
    }
    Picture faint(std::string_view text) const { return paint(printable(text), "2"); }
};

}  // namespace gameframe::console
