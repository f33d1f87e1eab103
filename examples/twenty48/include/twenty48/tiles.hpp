#pragma once

// The grid in one word: four bits for each cell, by rows from the top left. They hold the tile's power of
// two, or 0 if the cell is empty.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace twenty48 {

using Tiles = std::uint64_t;
enum class Direction : std::uint8_t { left, right, up, down };

/// 32768 is the most that four bits hold, so two such tiles do not merge.
inline constexpr int top_power = 15;
/// A set of cells has the lowest of each one's bits.
inline constexpr Tiles all_cells = 0x1111'1111'1111'1111;

constexpr int power_at(Tiles tiles, int cell) { return static_cast<int>(tiles >> 4 * cell & 15); }
constexpr Tiles tile_at(int cell, int power) { return static_cast<Tiles>(power) << 4 * cell; }

constexpr Tiles empty_cells(Tiles tiles) {
    tiles |= tiles >> 2;
    return ~(tiles | tiles >> 1) & all_cells;
}

/// Rows become columns.
constexpr Tiles transposed(Tiles tiles) {
    const Tiles near = (tiles ^ tiles >> 12) & 0x0000'f0f0'0000'f0f0;
    tiles ^= near | near << 12;
    const Tiles far = (tiles ^ tiles >> 24) & 0x0000'0000'ff00'ff00;
    return tiles ^ (far | far << 24);
}

/// A bit for each Direction in which a slide changes something.
constexpr unsigned open_directions(Tiles tiles) {
    const Tiles empty = empty_cells(tiles);
    const Tiles full = empty ^ all_cells;
    const Tiles mergeable = full & ~empty_cells(~tiles);
    const auto along = [&](int step, Tiles with_next) {
        const Tiles pairs = empty_cells(tiles ^ tiles >> step) & mergeable;
        const bool back = ((pairs | (empty & full >> step)) & with_next) != 0;
        const bool forth = ((pairs | (full & empty >> step)) & with_next) != 0;
        return static_cast<unsigned>(back) | static_cast<unsigned>(forth) << 1;
    };
    return along(4, 0x0111'0111'0111'0111) | along(16, 0x0000'1111'1111'1111) << 2;
}

struct Slide {
    Tiles tiles = 0;
    int points = 0;
};

/// One row after a slide to its start or its end. A tile that a merge made does not merge again.
constexpr Slide slide_row(Tiles row, bool to_end) {
    const auto cell = [to_end](int place) { return to_end ? 3 - place : place; };
    Slide slide;
    int filled = 0;
    int last = 0;
    for (int place = 0; place < 4; ++place) {
        const int power = power_at(row, cell(place));
        if (power == 0) continue;
        if (power == last && power < top_power) {
            slide.tiles += tile_at(cell(filled - 1), 1);
            slide.points += 2 << power;
            last = 0;
        } else {
            slide.tiles += tile_at(cell(filled++), power);
            last = power;
        }
    }
    return slide;
}

/// The whole grid after a slide, from a table of what `slide_row` does to every row.
inline Slide slide(Tiles tiles, Direction direction) {
    struct Row {
        std::array<std::uint16_t, 2> slid;
        int points;  // the same either way
    };
    static const std::vector<Row> rows = [] {
        std::vector<Row> all(std::size_t{1} << 16);
        for (Tiles row = 0; row < all.size(); ++row) {
            const Slide back = slide_row(row, false);
            all[row] = {{static_cast<std::uint16_t>(back.tiles),
                         static_cast<std::uint16_t>(slide_row(row, true).tiles)},
                        back.points};
        }
        return all;
    }();

    const auto way = static_cast<std::size_t>(direction);
    const std::array lines{tiles, transposed(tiles)};
    Slide result;
    for (int shift = 0; shift < 64; shift += 16) {
        const Row& row = rows[lines[way / 2] >> shift & 0xffff];
        result.tiles |= Tiles{row.slid[way % 2]} << shift;
        result.points += row.points;
    }
    result.tiles = std::array{result.tiles, transposed(result.tiles)}[way / 2];
    return result;
}

}  // namespace twenty48
