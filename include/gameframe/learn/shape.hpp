#pragma once

// The shape of an encoding: its regions, and the ways to turn them that change nothing.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include <gameframe/core/iboard.hpp>
#include <gameframe/core/inputs.hpp>

namespace gameframe::learn {

using Shape = std::vector<Region>;
/// The number of a place, counted through all the regions.
using Place = std::uint16_t;
/// For each place, the one that it moves to.
using Permutation = std::vector<Place>;

/// All that a model is told of an unfinished position.
inline void encode(const IBoard& board, Seat viewer, Inputs& out) {
    out.clear();
    board.encode_position(viewer, out);
    out.add_turn(viewer, board.turn(), board.traits().seats);
}

/// Empty if the game has no encoding.
inline Shape shape_of(const IBoard& board) {
    Inputs inputs;
    encode(board, Seat(0), inputs);
    return inputs.shape().size() > 1 ? inputs.shape() : Shape();
}

/// Whether a model for one can read the other. Symmetries matter only to training.
inline bool same_places(const Shape& one, const Shape& other) {
    return std::ranges::equal(one, other, [](const Region& left, const Region& right) {
        return left.rows == right.rows && left.columns == right.columns && left.contents == right.contents;
    });
}

/// Such as "6x7:3 2:10", for a grid with 3 contents and then a list of 2 places with 10.
inline std::string to_string(const Shape& shape) {
    std::string text;
    for (const Region& region : shape)
        text += (text.empty() ? "" : " ") + (region.is_grid() ? std::to_string(region.rows) + 'x' : "") +
                std::to_string(region.columns) + ':' + std::to_string(region.contents);
    return text;
}

/// How many contents each place has.
inline std::vector<std::uint32_t> contents_by_place(const Shape& shape) {
    std::vector<std::uint32_t> contents;
    for (const Region& region : shape)
        contents.insert(contents.end(), static_cast<std::size_t>(region.places()),
                        static_cast<std::uint32_t>(region.contents));
    return contents;
}

/// Where a grid's place goes in the turn that bit `turn` of a Symmetry stands for.
inline int turned(const Region& grid, int place, int turn) {
    int row = place / grid.columns;
    int column = place % grid.columns;
    if ((turn & 1) != 0) column = grid.columns - 1 - column;
    if ((turn & 2) != 0) row = grid.rows - 1 - row;
    if ((turn & 4) != 0) std::swap(row, column);
    return row * grid.columns + column;
}

/// The identity, and then each turn that all the grids with a symmetry share. They turn together.
/// @throws Error if a grid that is not square claims a diagonal.
inline std::vector<Permutation> symmetries_of(const Shape& shape) {
    unsigned shared = 0;
    for (const Region& region : shape) {
        const auto turns = static_cast<unsigned>(region.symmetry);
        if (turns > 0x0f && region.rows != region.columns)
            throw Error(
                "encode_position gives a diagonal symmetry to a grid that is not square; "
                "try Symmetry::rectangle");
        if (region.symmetry != Symmetry::none) shared = shared == 0 ? turns : shared & turns;
    }
    std::vector<Permutation> permutations;
    for (int turn = 0; turn < 8; ++turn) {
        if (((shared | 1) >> turn & 1) == 0) continue;
        Permutation& to = permutations.emplace_back();
        for (const Region& region : shape) {
            const auto first = static_cast<int>(to.size());
            for (int place = 0; place < region.places(); ++place)
                to.push_back(static_cast<Place>(
                    first + (region.symmetry == Symmetry::none ? place : turned(region, place, turn))));
        }
    }
    return permutations;
}

}  // namespace gameframe::learn
