#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include <gameframe/rules.hpp>

namespace gameframe::test {

/// A random game tree that grows from a seed. Any seat may move twice, and `spread` positions at each depth
/// are shared between lines, so that tables get hits.
struct TreeGame {
    std::uint64_t seed = 0;
    int seat_count = 2;
    int depth_left = 6;
    int chance_in = 0;  ///< One position in this many is chance's; 0 for none.
    std::uint64_t node = 0;

    static constexpr std::uint64_t spread = 40;

    struct Move {
        int branch;
        void apply(TreeGame& game) const {
            game.node = game.roll(10 + static_cast<std::uint64_t>(branch)) % spread;
            --game.depth_left;
        }
        std::string text() const { return std::to_string(branch); }
        bool operator==(const Move&) const = default;
    };

    std::uint64_t roll(std::uint64_t question) const { return mix(mix(mix(seed) + key()) + question); }
    std::uint64_t key() const { return node * 64 + static_cast<std::uint64_t>(depth_left); }

    Seat any_seat(std::uint64_t question) const {
        return Seat(static_cast<int>(roll(question) % static_cast<std::uint64_t>(seat_count)));
    }

    Seat turn() const {
        if (chance_in > 0 && roll(1) % static_cast<std::uint64_t>(chance_in) == 0) return Seat::chance;
        return any_seat(2);
    }

    void moves(MoveList<Move>& out) const {
        for (int branch = static_cast<int>(roll(3) % 4); branch >= 0; --branch) out.push_back({branch});
    }

    std::optional<Outcome> outcome() const {
        if (depth_left > 0 && roll(4) % 9 != 0) return std::nullopt;
        return roll(5) % 5 == 0 ? Outcome::draw() : Outcome::win(any_seat(6));
    }
};

/// The same with `seat_count` seats and chance.
struct WildTreeGame : TreeGame {
    int seats() const { return seat_count; }
    int chance_weight(const Move& move) const { return 1 + move.branch; }
};

/// Two seats, and a margin at the end.
struct ScoredTreeGame : TreeGame {
    static constexpr int max_margin = 10;

    std::optional<Outcome> outcome() const {
        if (!TreeGame::outcome()) return std::nullopt;
        return Outcome::scored({static_cast<int>(roll(7) % 11), static_cast<int>(roll(8) % 11)});
    }
};

/// Two seats walk round a ring for ever.
struct EndlessGame {
    int place = 0;
    Seat mover{0};

    struct Move {
        int step;
        void apply(EndlessGame& game) const { game = {(game.place + step) % 5, opponent(game.mover)}; }
        std::string text() const { return std::to_string(step); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }
    static void moves(MoveList<Move>& out) { out.assign({{1}, {2}}); }
    static std::optional<Outcome> outcome() { return std::nullopt; }
    std::uint64_t key() const { return 2 * static_cast<std::uint64_t>(place) + mover.index(); }
};

}  // namespace gameframe::test
