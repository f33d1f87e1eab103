#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <gameframe/core/seat.hpp>

namespace gameframe {

/// Which seats of a game win, lose and score together. A seat without partners is a team of its own.
class Teams {
public:
    /// `team_of(seat)` gives the same number for partners, and any other for the rest.
    template <class TeamOf>
    constexpr Teams(int seats, const TeamOf& team_of) : seats_(static_cast<std::uint8_t>(seats)) {
        for (int seat = 0; seat < seats; ++seat) {
            unsigned team = 0;
            for (int other = 0; other < seats; ++other)
                if (team_of(Seat(other)) == team_of(Seat(seat))) team |= 1U << other;
            members_.at(Seat(seat).index()) = static_cast<std::uint8_t>(team);
            if (std::countr_zero(team) == seat) ++count_;
        }
    }

    /// Each seat for itself.
    static constexpr Teams none(int seats) {
        return {seats, [](Seat seat) { return seat.number(); }};
    }

    constexpr int seats() const { return seats_; }
    /// How many sides there are. With one, the game is a solitaire or cooperative.
    constexpr int count() const { return count_; }
    /// Whether any seat has a partner.
    constexpr bool has_partners() const { return count_ < seats_; }

    /// A bit for each seat of `seat`'s team, its own included.
    constexpr unsigned members(Seat seat) const { return members_[seat.index()]; }
    /// True for one seat given twice, and false if `other` is chance or a spectator.
    constexpr bool together(Seat seat, Seat other) const {
        return other.is_player() && (members(seat) >> other.index() & 1) != 0;
    }
    /// The lowest seat of `seat`'s team, which can stand for it.
    constexpr Seat captain(Seat seat) const { return Seat(std::countr_zero(members(seat))); }

    constexpr bool operator==(const Teams&) const = default;

private:
    std::array<std::uint8_t, max_seats> members_{};
    std::uint8_t seats_;
    std::uint8_t count_ = 0;
};

}  // namespace gameframe
