#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

#include <twenty48/hints.hpp>

#include <gameframe/core/abstract_board.hpp>

namespace twenty48 {

/// How 2048 is written and shown. A position is the rows from the top and then the points, such as
/// `.,.,.,./.,2,.,./.,.,.,./8,4,.,./20`, with a `+` after it for each new tile that is due.
class Twenty48Board : public AbstractBoard<Twenty48> {
public:
    using AbstractBoard::AbstractBoard;

    std::string description() const override {
        return "Slide the tiles left, right, up or down. Two equal tiles merge and score their sum. The "
               "game ends when nothing can slide.\n"
               "Swipe, press an arrow or click a button. Or type l, r, u or d.";
    }

    std::string position() const override {
        std::string text;
        for (int cell = 0; cell < 16; ++cell) {
            const int power = power_at(state().tiles, cell);
            text += (power == 0 ? "." : std::to_string(1 << power)) + (cell % 4 == 3 ? '/' : ',');
        }
        return text + std::to_string(state().points) +
               std::string(static_cast<std::size_t>(state().tiles_due), '+');
    }

    View view() const override {
        constexpr std::array colors{Color::white, Color::gray,  Color::yellow, Color::orange,
                                    Color::red,   Color::pink,  Color::purple, Color::blue,
                                    Color::cyan,  Color::green, Color::lime};
        const Move last = last_move().value_or(Move());
        Zone grid{.layout = Layout::grid, .columns = 4};
        grid.cells.resize(16);
        for (int cell = 0; cell < 16; ++cell) {
            const int power = power_at(state().tiles, cell);
            if (power == 0) continue;
            const Look look{.shape = Shape::tile,
                            .color = colors[static_cast<std::size_t>(power - 1) % colors.size()],
                            .marked = last.power != 0 && last.cell == cell};
            grid.cells[static_cast<std::size_t>(cell)].piece = Piece(std::to_string(1 << power), look);
        }
        return {.zones = {grid},
                .caption = std::to_string(state().points) + " points",
                .buttons = {{"← Left", Click::play("left")},
                            {"↑ Up", Click::play("up")},
                            {"↓ Down", Click::play("down")},
                            {"→ Right", Click::play("right")}}};
    }

protected:
    Move read_move(std::string_view text) const override {
        for (const Direction direction : {Direction::left, Direction::right, Direction::up, Direction::down})
            if (normalized(text) == Move{direction}.text().substr(0, 1)) return {direction};
        return AbstractBoard::read_move(text);
    }

    Twenty48 read_position(std::string_view text, Random& /*random*/) const override {
        std::string plain = normalized(text);
        Twenty48 game{{.tiles_due = 0}};
        for (; plain.ends_with('+') && game.tiles_due < 2; plain.pop_back()) ++game.tiles_due;
        const auto parts = split(plain, '/');
        int most_points = 0;
        for (int cell = 0; cell < 16; ++cell) {
            const auto row = split(parts.size() == 5 ? parts[static_cast<std::size_t>(cell / 4)] : "", ',');
            if (row.size() != 4)
                throw BadInput(quote(text) + " is not a position; write four rows and the points, as in " +
                               ".,.,.,./.,2,.,./.,.,.,./8,4,.,./20");
            const int power = read_power(row[static_cast<std::size_t>(cell % 4)]);
            game.tiles |= tile_at(cell, power);
            if (power > 0) most_points += (power - 1) << power;
        }
        game.points = to_number(parts[4]).value_or(-1);
        if (game.points < 0 || game.points > most_points)
            throw BadInput("these tiles give from 0 to " + std::to_string(most_points) + " points, not " +
                           quote(parts[4]));
        if (game.tiles == 0 && game.tiles_due == 0)
            throw BadInput("an empty grid needs its first tiles; end it with ++");
        if (std::popcount(empty_cells(game.tiles)) < game.tiles_due)
            throw BadInput("there is no room for a new tile; drop the +");
        return game;
    }

private:
    static int read_power(std::string_view text) {
        if (text == "." || text == "0") return 0;
        const unsigned value = to_number<unsigned>(text).value_or(0);
        if (value < 2 || value > 1U << top_power || !std::has_single_bit(value))
            throw BadInput(quote(text) +
                           " is not a tile; write a power of two from 2 to 32768, or . for none");
        return std::countr_zero(value);
    }
};

}  // namespace twenty48
