#pragma once

// The Elo scale, on which a lead of 400 wins ten games for each that it loses.

#include <cmath>
#include <concepts>
#include <numbers>

namespace gameframe {

template <std::floating_point Real>
inline constexpr Real elo_per_logit = 400 / std::numbers::ln10_v<Real>;

/// The share of the points, from 0 to 1, that this lead should earn.
template <std::floating_point Real>
Real share_for_elo(Real elo) {
    return 1 / (1 + std::exp(elo * (-1 / elo_per_logit<Real>)));
}

/// The inverse, which is infinite at 0 and 1.
inline double elo_for_share(double share) { return elo_per_logit<double> * std::log(share / (1 - share)); }

}  // namespace gameframe
