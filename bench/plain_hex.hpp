#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include <gameframe/rules.hpp>

namespace gameframe::bench {

/// Hex on 9 x 9 as a newcomer would write it: an array of cells and a flood fill, with no key and no hints.
struct PlainHex {
    static constexpr int size = 9;
    static constexpr int cells = size * size;

    std::array<std::uint8_t, cells> stones{};  // 0 if empty, or else the seat's number from 1
    Seat mover{0};
    bool won = false;  // by the seat that has just moved

    struct Move {
        int cell;

        void apply(PlainHex& game) const {
            game.stones[static_cast<std::size_t>(cell)] = static_cast<std::uint8_t>(game.mover.index() + 1);
            game.won = game.joins_edges(cell);
            game.mover = opponent(game.mover);
        }
        std::string text() const {
            return {static_cast<char>('a' + cell % size), static_cast<char>('1' + cell / size)};
        }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }
    int at(int cell) const { return stones[static_cast<std::size_t>(cell)]; }

    void moves(MoveList<Move>& out) const {
        for (int cell = 0; cell < cells; ++cell)
            if (at(cell) == 0) out.push_back({cell});
    }

    std::optional<Outcome> outcome() const {
        return won ? std::optional(Outcome::loss(mover)) : std::nullopt;
    }

    /// Whether the chain through `start` touches both of the mover's edges.
    bool joins_edges(int start) const {
        constexpr std::array<std::array<int, 2>, 6> steps{
            {{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}}};
        std::array<bool, cells> seen{};
        std::array<int, cells> open{start};
        seen[static_cast<std::size_t>(start)] = true;
        bool first = false;
        bool last = false;
        for (std::size_t count = 1; count > 0;) {
            const int cell = open[--count];
            const int line = mover == Seat(0) ? cell / size : cell % size;
            first = first || line == 0;
            last = last || line == size - 1;
            for (const auto& [down, right] : steps) {
                const int row = cell / size + down;
                const int column = cell % size + right;
                if (row < 0 || row >= size || column < 0 || column >= size) continue;
                const int next = row * size + column;
                if (at(next) != at(start) || seen[static_cast<std::size_t>(next)]) continue;
                seen[static_cast<std::size_t>(next)] = true;
                open[count++] = next;
            }
        }
        return first && last;
    }
};

}  // namespace gameframe::bench
