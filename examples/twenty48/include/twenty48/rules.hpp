#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include <twenty48/tiles.hpp>

#include <gameframe/rules.hpp>

namespace twenty48 {
using namespace gameframe;

/// 2048: slide all the tiles one way. Equal tiles merge and score their sum, and then a new one appears.
struct Rules {
    /// What it takes to fill the grid with the highest tile.
    static constexpr int max_margin = 16 * (top_power - 1) << top_power;

    /// A slide; or, if it has a `power`, a new tile.
    struct Move {
        Direction direction{};
        std::uint8_t cell = 0;
        std::uint8_t power = 0;

        static Move new_tile(int cell, int power) {
            return {{}, static_cast<std::uint8_t>(cell), static_cast<std::uint8_t>(power)};
        }

        void apply(Rules& game) const {
            if (power != 0) {
                game.tiles |= tile_at(cell, power);
                --game.tiles_due;
                return;
            }
            const Slide slid = slide(game.tiles, direction);
            game.tiles = slid.tiles;
            game.points += slid.points;
            game.tiles_due = 1;
        }
        std::string text() const {
            constexpr std::array names{"left", "right", "up", "down"};
            if (power == 0) return names.at(static_cast<std::size_t>(direction));
            return std::to_string(1 << power) + '@' + static_cast<char>('a' + cell % 4) +
                   static_cast<char>('1' + cell / 4);
        }
        bool operator==(const Move&) const = default;
    };

    Tiles tiles = 0;
    int points = 0;
    int tiles_due = 2;

    static int seats() { return 1; }
    Seat turn() const { return tiles_due > 0 ? Seat::chance : Seat(0); }

    void moves(MoveList<Move>& out) const {
        if (tiles_due > 0) {
            for (int cell = 0; cell < 16; ++cell)
                for (int power = 1; power <= 2 && power_at(tiles, cell) == 0; ++power)
                    out.push_back(Move::new_tile(cell, power));
            return;
        }
        const unsigned open = open_directions(tiles);
        for (unsigned way = 0; way < 4; ++way)
            if ((open >> way & 1) != 0) out.push_back({static_cast<Direction>(way)});
    }
    static int chance_weight(const Move& move) { return move.power == 1 ? 9 : 1; }

    std::optional<Outcome> outcome() const {
        if (empty_cells(tiles) != 0 || open_directions(tiles) != 0) return std::nullopt;
        return Outcome::scored({points});
    }

    bool operator==(const Rules&) const = default;
};

}  // namespace twenty48
