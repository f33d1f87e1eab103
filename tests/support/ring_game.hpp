#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <gameframe/rules.hpp>

namespace gameframe::test {

/// The seats in turn move one token a step round a ring of six. Nothing but repetition could end it.
struct EndlessRing {
    int place = 0;

    struct Move {
        int step;

        void apply(EndlessRing& game) const { game.place = (game.place + step + 6) % 6; }
        std::string text() const { return step > 0 ? "on" : "back"; }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return Seat(place % 2); }
    void moves(MoveList<Move>& out) const { out.insert(out.end(), {Move{1}, Move{-1}}); }
    std::optional<Outcome> outcome() const { return std::nullopt; }
};

struct Ring : EndlessRing {
    std::uint64_t repetition_key() const { return static_cast<std::uint64_t>(place); }
};

}  // namespace gameframe::test
