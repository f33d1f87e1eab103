#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>

#include <gameframe/rules.hpp>

namespace starter_game {
using namespace gameframe;

// Domineering. Seat 1 lays upright dominoes and seat 2 flat ones; a seat with no room for one loses.
// Replace this with your own rules: a copyable value that holds all that affects the future.
struct Rules {
    int size = 6;
    std::uint64_t covered = 0;  // bit 8 * row + column
    Seat mover{0};

    struct Move {
        int square;  // the domino's top or left half

        void apply(Rules& game) const {
            game.covered |= domino(square, game.mover);
            game.mover = opponent(game.mover);
        }
        std::string text() const {
            return static_cast<char>('a' + square % 8) + std::to_string(square / 8 + 1);
        }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }

    void moves(MoveList<Move>& out) const {
        for (std::uint64_t left = places(mover); left != 0; left &= left - 1)
            out.push_back({std::countr_zero(left)});
    }

    std::optional<Outcome> outcome() const {
        if (places(mover) != 0) return std::nullopt;
        return Outcome::loss(mover);
    }

    static std::uint64_t domino(int square, Seat seat) {
        return std::uint64_t{seat == Seat(0) ? 0x101U : 0x3U} << square;
    }

    std::uint64_t free_squares() const {
        const std::uint64_t first_column = 0x0101010101010101U >> 8 * (8 - size);
        return first_column * ((1U << size) - 1) & ~covered;
    }

    // The squares where a seat could start a domino. The size is at most 7, so no row touches the next.
    std::uint64_t places(Seat seat) const {
        return free_squares() & free_squares() >> (seat == Seat(0) ? 8 : 1);
    }

    // What stands where, which is all that `gameframe train` needs to learn the game.
    void encode_position(Seat /*seat*/, Inputs& out) const {
        const auto grid = out.grid(size, size, 2, Symmetry::rectangle);
        for (int row = 0; row < size; ++row)
            for (int column = 0; column < size; ++column)
                grid.put(row, column, static_cast<int>(covered >> (8 * row + column) & 1));
    }
};

}  // namespace starter_game
