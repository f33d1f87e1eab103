#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include <gameframe/core/iboard.hpp>

namespace gameframe {

/// The team of each seat, numbered from 1 in the order of their first seats. Empty if no seat has a partner.
using TeamNumbers = std::vector<int>;

inline TeamNumbers team_numbers(const Teams& teams) {
    TeamNumbers numbers;
    for (int seat = 0, count = 0; teams.has_partners() && seat < teams.seats(); ++seat) {
        const Seat captain = teams.captain(Seat(seat));
        numbers.push_back(captain == Seat(seat) ? ++count : numbers[captain.index()]);
    }
    return numbers;
}

/// A side is a team, or a seat without partners. They are counted from 0.
inline std::size_t side_of(std::size_t seat, const TeamNumbers& teams) {
    return teams.empty() ? seat : static_cast<std::size_t>(teams[seat] - 1);
}

inline int count_sides(int seats, const TeamNumbers& teams) {
    return teams.empty() ? seats : std::ranges::max(teams);
}

/// Whether searches play this game for their expected lead in points, and not first of all for the win.
inline bool is_played_for_points(const IBoard& board) {
    const Traits game = board.traits();
    return game.scored && (game.chance || game.hidden || board.teams().count() != 2);
}

}  // namespace gameframe
