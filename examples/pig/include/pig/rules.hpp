#pragma once

#include <array>
#include <optional>
#include <string>

#include <gameframe/rules.hpp>

namespace pig {
using namespace gameframe;

/// Roll a die as often as you dare, then hold to bank the points. A 1 forfeits them.
struct Rules {
    static constexpr int most_seats = 6;

    int target = 100;
    int seat_count = 2;
    std::array<int, most_seats> banked{};
    int at_stake = 0;  ///< The points of this turn.
    Seat mover{0};
    bool rolling = false;  ///< The die is in the air, so chance is on turn.

    /// A seat's choice, or the face that chance turns up.
    struct Move {
        enum Kind : std::uint8_t { bust = 1, roll = 7, hold = 8 };
        int code;  ///< A face from 1 to 6, `roll` or `hold`.

        void apply(Rules& game) const {
            game.rolling = code == roll;
            if (code == hold)
                game.end_turn(game.at_stake);
            else if (code == bust)
                game.end_turn(0);
            else if (code != roll)
                game.at_stake += code;
        }
        std::string text() const {
            return code == roll ? "roll" : code == hold ? "hold" : std::to_string(code);
        }
        bool operator==(const Move&) const = default;
    };

    int seats() const { return seat_count; }
    Seat turn() const { return rolling ? Seat::chance : mover; }
    static int chance_weight(const Move& /*face*/) { return 1; }

    void moves(MoveList<Move>& out) const {
        if (rolling) {
            for (int face = 1; face <= 6; ++face) out.push_back({face});
            return;
        }
        out.push_back({Move::roll});
        if (at_stake > 0) out.push_back({Move::hold});
    }

    std::optional<Outcome> outcome() const {
        if (banked[mover.index()] < target) return std::nullopt;
        return Outcome::win(mover);
    }

    /// A winner keeps the die, which is how `outcome` finds it.
    void end_turn(int points) {
        banked[mover.index()] += points;
        at_stake = 0;
        if (banked[mover.index()] < target) mover = next_seat(mover, seat_count);
    }
};

}  // namespace pig
