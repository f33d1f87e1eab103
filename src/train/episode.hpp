#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <gameframe/core/seat.hpp>
#include <gameframe/core/teams.hpp>

namespace gameframe::train {

/// What one game teaches. A value here is a lead in points if the game is played for those, and otherwise a
/// share of the result, from 0 to 1.
struct Episode {
    /// A position from one seat's side.
    struct Moment {
        Seat viewer;
        float points = 0;  ///< See `Inputs::set_points`.
        float estimate = 0;
        bool searched = false;  ///< The estimate comes from looking ahead, so the model can learn from it.
        bool explored = false;  ///< A random move followed, so the rest of the game says nothing about it.
    };

    std::vector<Moment> moments;
    std::vector<std::uint8_t> contents;  ///< Of each moment in turn.
    std::array<double, max_seats> results{};
    Teams teams = Teams::none(1);
    bool by_points = false;
    bool one_view = false;  ///< See Appraiser.

    /// TD(lambda). Goes back from the end, and calls `learn(contents, target)` with what the model should
    /// have said. `estimate(moment, contents)` gives a position's value as it is known now.
    template <class Estimate, class Learn>
    void back_up(double trace_decay, const Estimate& estimate, const Learn& learn) const {
        std::array<double, max_seats> returns = results;
        for (std::size_t index = moments.size(); index-- > 0;) {
            const Moment& moment = moments[index];
            const std::size_t places = contents.size() / moments.size();
            const auto own = std::span(contents).subspan(index * places, places);
            const double later = returns.at(moment.viewer.index());
            const double value = std::lerp(estimate(moment, own), later, moment.explored ? 0 : trace_decay);
            if (moment.searched || !moment.explored)
                learn(own, static_cast<float>((moment.searched ? value : later) - moment.points));
            returns.at(moment.viewer.index()) = value;
            for (int seat = 0; one_view && seat < teams.seats(); ++seat)
                returns.at(Seat(seat).index()) =
                    teams.together(moment.viewer, Seat(seat)) ? value : (by_points ? 0 : 1) - value;
        }
    }
};

}  // namespace gameframe::train
