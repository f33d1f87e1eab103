#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include <twenty48/hints.hpp>

#include <gameframe/core/linear_evaluator.hpp>

namespace twenty48 {

/// A grid lasts while it has room, and its rows and columns run from large tiles to small.
struct Tidiness {
    static constexpr std::array<Feature, 5> features{
        {{"alive", 10'000}, {"empty", 27}, {"merges", 70}, {"disorder", -4.7F}, {"bulk", -0.3F}}};

    static std::array<int, 5> measure(const Twenty48& game, Seat /*seat*/) {
        int merges = 0;
        int disorder = 0;
        int bulk = 0;
        for (const Tiles lines : {game.tiles, transposed(game.tiles)}) {
            for (int start = 0; start < 16; start += 4) {
                int rises = 0;
                int falls = 0;
                int last_tile = 0;
                for (int cell = start; cell < start + 4; ++cell) {
                    const int power = power_at(lines, cell);
                    const int step = cell == start ? 0 : size_of(power) - size_of(power_at(lines, cell - 1));
                    rises += std::max(step, 0);
                    falls += std::max(-step, 0);
                    bulk += size_of(power);
                    merges += static_cast<int>(power != 0 && power == last_tile);
                    last_tile = power == 0 ? last_tile : power;
                }
                disorder += std::min(rises, falls);
            }
        }
        return {1, std::popcount(empty_cells(game.tiles)), merges, disorder, bulk};
    }

private:
    /// Large tiles matter most, though not in proportion to their value.
    static int size_of(int power) { return power * power * power; }
};

}  // namespace twenty48
