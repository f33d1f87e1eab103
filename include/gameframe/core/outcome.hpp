#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <span>
#include <string>

#include <gameframe/core/seat.hpp>
#include <gameframe/core/teams.hpp>

namespace gameframe {

/// What a game is worth to one seat.
enum class Value : std::int8_t { loss = -1, draw = 0, win = 1 };

/// The same result as the opponent in a two-seat game sees it.
constexpr Value operator-(Value value) { return static_cast<Value>(-static_cast<int>(value)); }

inline std::string to_string(Value value) {
    if (value == Value::draw) return "draw";
    return value == Value::win ? "win" : "loss";
}

/// How a game ended, for every seat. It has no `==`, since whether `win` for one seat equals `loss` for
/// another depends on the number of seats: compare `value`.
class Outcome {
public:
    /// `seat` wins and all others lose.
    static constexpr Outcome win(Seat seat) { return Outcome(bit(seat), ~bit(seat)); }
    /// `seat` loses and all others win. This is also how a one-seat game is lost.
    static constexpr Outcome loss(Seat seat) { return Outcome(~bit(seat), bit(seat)); }
    static constexpr Outcome draw() { return Outcome(0, 0); }

    /// Points for each seat, in seat order. The highest win, unless all are level. A lone seat is measured
    /// against 0. In a game with teams, give each seat its team's points; where partners' differ, their
    /// mean counts.
    static constexpr Outcome scored(std::span<const int> points) {
        Outcome outcome = draw();
        for (std::size_t seat = 0; seat < points.size(); ++seat) outcome.points_.at(seat) = points[seat];
        outcome.scorers_ = static_cast<std::uint8_t>(points.size());
        outcome.rank_by_margin();
        return outcome;
    }
    static constexpr Outcome scored(std::initializer_list<int> points) {
        return scored(std::span(points.begin(), points.size()));
    }

    constexpr Value value(Seat seat) const {
        return static_cast<Value>((winners_ >> seat.index() & 1) - (losers_ >> seat.index() & 1));
    }
    constexpr bool won(Seat seat) const { return value(seat) == Value::win; }

    /// 0 unless the outcome is `scored`, as are the next two.
    constexpr int points(Seat seat) const { return points_[seat.index()]; }
    /// The points of the seat's side less those of its best rival.
    constexpr int margin(Seat seat) const {
        if (partners_[0] != 0) return team_margin(seat);
        std::int64_t best = scorers_ > 1 ? std::numeric_limits<int>::min() : 0;
        for (int other = 0; other < scorers_; ++other)
            if (Seat(other) != seat) best = std::max<std::int64_t>(best, points(Seat(other)));
        return static_cast<int>(std::clamp<std::int64_t>(points(seat) - best, -widest_margin, widest_margin));
    }
    /// The points of the seat's side less the mean of the other sides'; with no other side, its points.
    /// Searches maximise the expected lead wherever there is chance, a secret, or other than two sides.
    constexpr double lead(Seat seat) const {
        double sum = 0;
        int sides = 0;
        for (int index = 0; index < scorers_; ++index) {
            const Seat other(index);
            const bool first_of_side = (partners_[other.index()] & (bit(other) - 1)) == 0;
            if (first_of_side && (rivals_of(seat) & bit(other)) != 0) sum += side_points(other), ++sides;
        }
        return side_points(seat) - (sides == 0 ? 0 : sum / sides);
    }

    /// The same ending where partners share it: a `win` or a `loss` goes to the seat's whole team, and points
    /// are measured against other teams only. AbstractBoard and the searches do this for a state.
    constexpr Outcome shared_by(const Teams& teams) const {
        if (!teams.has_partners()) return *this;
        if (scorers_ > 0) return scored_by(teams);
        const auto team_of = [&teams](unsigned seats) {
            return teams.members(Seat(std::countr_zero(seats)));
        };
        if (std::has_single_bit(winners_)) return Outcome(team_of(winners_), ~team_of(winners_));
        if (std::has_single_bit(losers_)) return Outcome(~team_of(losers_), team_of(losers_));
        return *this;
    }

private:
    static constexpr int widest_margin = std::numeric_limits<int>::max();

    constexpr explicit Outcome(unsigned winners, unsigned losers)
        : winners_(static_cast<std::uint8_t>(winners)), losers_(static_cast<std::uint8_t>(losers)) {}
    static constexpr unsigned bit(Seat seat) { return 1U << seat.index(); }

    constexpr unsigned rivals_of(Seat seat) const {
        return ((1U << scorers_) - 1) & ~bit(seat) & ~unsigned{partners_[seat.index()]};
    }

    constexpr void rank_by_margin() {
        unsigned behind = 0;
        for (int seat = 0; seat < scorers_; ++seat) behind |= margin(Seat(seat)) < 0 ? 1U << seat : 0;
        const bool level = behind == 0 && margin(Seat(0)) == 0;
        winners_ = static_cast<std::uint8_t>(level ? 0 : ~behind);
        losers_ = static_cast<std::uint8_t>(behind);
    }

    /// The mean of the partners' points.
    constexpr double side_points(Seat seat) const {
        const unsigned team = partners_[seat.index()];
        if (team == 0) return points(seat);
        double sum = 0;
        for (unsigned left = team; left != 0; left &= left - 1) sum += points(Seat(std::countr_zero(left)));
        return sum / std::popcount(team);
    }

    constexpr int team_margin(Seat seat) const {
        double best = rivals_of(seat) == 0 ? 0 : std::numeric_limits<double>::lowest();
        for (int other = 0; other < scorers_; ++other)
            if ((rivals_of(seat) & bit(Seat(other))) != 0) best = std::max(best, side_points(Seat(other)));
        const double exact = std::clamp<double>(side_points(seat) - best, -widest_margin, widest_margin);
        const int whole = static_cast<int>(exact);  // a fraction is rounded outwards, to keep its sign
        return whole + static_cast<int>(exact > whole) - static_cast<int>(exact < whole);
    }

    constexpr Outcome scored_by(const Teams& teams) const {
        Outcome shared = *this;
        for (int seat = 0; seat < scorers_; ++seat)
            shared.partners_[Seat(seat).index()] = static_cast<std::uint8_t>(teams.members(Seat(seat)));
        shared.rank_by_margin();
        return shared;
    }

    std::uint8_t winners_;
    std::uint8_t losers_;
    std::uint8_t scorers_ = 0;                        // the number of seats, if scored
    std::array<std::uint8_t, max_seats> partners_{};  // a bit for each seat on a scorer's team
    std::array<int, max_seats> points_{};
};

}  // namespace gameframe
