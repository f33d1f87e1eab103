#pragma once

#include <type_traits>

#include <gameframe/search/alpha_beta/values.hpp>

namespace gameframe::alpha_beta {

/// A game as the root's seat sees it. There are two sides: that seat with its partners ("ours"), and all the
/// others as allies. Each member asks the state's type first, so that a game pays only for what it has.
template <GameState State>
class Viewpoint {
public:
    Viewpoint() = default;
    Viewpoint(const State& root, const Scale& scale) : seat_(root.turn()), scale_(scale) {
        if constexpr (HasTeams<State>) team_ = teams_of(root).members(seat_);
    }

    Seat seat() const { return seat_; }

    bool is_chance(Seat seat) const { return HasChance<State> && seat == Seat::chance; }
    bool averages() const { return HasChance<State> && scale_.averages(); }
    bool scored() const {
        return HasMargin<State> || (std::is_same_v<State, BoardState> && scale_.aim() != Aim::win);
    }
    /// Whether a lone side plays for points. With no rival nothing is ever cut off, so depth is dear.
    bool plays_alone() const { return expects_points() && scale_.aim() == Aim::points; }

    bool is_ours(Seat seat) const {
        if (is_chance(seat)) return scale_.luck() != Luck::worst;
        if constexpr (HasTeams<State>)
            return (team_ >> seat.index() & 1) != 0;
        else
            return seat == seat_;
    }

    /// What an ending `ply` moves away is worth to our side.
    Merit of(const Outcome& outcome, int ply) const {
        return scored() ? scale_.of(outcome, seat_) : Scale::of(outcome.value(seat_), ply);
    }

    Merit of(Score guess) const { return averages() || expects_points() ? scale_.of(guess) : guess.value(); }

private:
    bool expects_points() const {
        return (HasChance<State> || HasSeats<State> || HasTeams<State>) && scored() &&
               scale_.expects_points();
    }

    Seat seat_;
    unsigned team_ = 0;
    Scale scale_;
};

}  // namespace gameframe::alpha_beta
