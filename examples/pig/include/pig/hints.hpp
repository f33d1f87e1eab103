#pragma once

#include <array>
#include <cstdint>

#include <pig/rules.hpp>

namespace pig {

/// The rules, with what makes searches faster. The game plays the same without any of it.
struct Pig : Rules {
    /// Ten bits hold what a seat has banked, in any game that is not over.
    static constexpr int highest_target = 1000;

    /// Random games need no list of moves.
    Move random_move(Random& random) const {
        if (rolling) return {1 + static_cast<int>(random.below(6))};
        return {at_stake > 0 && random.below(2) == 0 ? Move::hold : Move::roll};
    }

    /// What stands where, for `gameframe train`: points in hundredths of the target, from `seat` round the
    /// table.
    void encode_position(Seat seat, Inputs& out) const {
        const auto add = [&](int points) { out.number(100 * points / target, 100); };
        for (int place = 0; place < seat_count; ++place, seat = next_seat(seat, seat_count)) {
            add(banked[seat.index()]);
            add(seat == mover ? banked[seat.index()] + at_stake : 0);
            out.number(seat == mover ? 1 : 0, 1);
        }
    }

    /// Many orders of rolls lead to one position, which alpha-beta then searches only once.
    std::array<std::uint64_t, 2> key() const {
        std::uint64_t others = 0;
        for (std::size_t seat = 0; seat < banked.size(); ++seat)
            others = others << 10 | static_cast<std::uint64_t>(seat == mover.index() ? 0 : banked[seat]);
        const auto own = static_cast<std::uint64_t>(banked[mover.index()]);
        return {others << 4 | mover.index() << 1 | (rolling ? 1 : 0),
                own << 32 | static_cast<std::uint64_t>(at_stake)};
    }
};

}  // namespace pig
