// The only file that includes Boost.Math, which is slow to compile.

#include <algorithm>
#include <cmath>
#include <vector>

#include <boost/math/distributions/normal.hpp>
#include <boost/math/tools/toms748_solve.hpp>

#include <gameframe/match/statistics.hpp>
#include <gameframe/support/elo.hpp>

namespace gameframe {
namespace {

constexpr double tail = 0.025;  // on each side of a 95% interval

double deviations() {
    static const double count = quantile(boost::math::normal(), 1 - tail);
    return count;
}

/// How much less likely, as a logarithm, the counts are under the best distribution with this mean than under
/// the best of all. That distribution has the weights count / (1 + tilt * (score - mean)) (Van den Bergh).
double misfit(const std::vector<double>& counts, double mean) {
    const auto sum = [&](double tilt, const auto& term) {
        double total = 0;
        for (std::size_t points = 0; points < counts.size(); ++points) {
            const double excess = static_cast<double>(points) / static_cast<double>(counts.size() - 1) - mean;
            total += counts[points] * term(excess, std::max(1 + tilt * excess, 1e-30));
        }
        return total;
    };
    const auto bias = [&](double tilt) {
        return sum(tilt, [](double excess, double divisor) { return excess / divisor; });
    };
    constexpr double beyond = 1 + 1e-12;  // just past each pole, so that rounding cannot hide its sign
    std::uintmax_t most_steps = 200;
    const auto [low, high] = boost::math::tools::toms748_solve(
        bias, -beyond / (1 - mean), beyond / mean,
        [](double one, double other) { return other - one <= 1e-14 * (1 + std::abs(one)); }, most_steps);
    return sum((low + high) / 2, [](double /*excess*/, double divisor) { return std::log(divisor); });
}

}  // namespace

std::optional<Rating> BlockScores::rating() const {
    if (most_ == 0) return std::nullopt;
    const double score = points_ / most_;
    const double spread = points_squared_ - 2 * score * points_by_most_ + score * score * most_squared_;
    Rating rating{score, elo_for_share(std::clamp(score, 1 / (most_ + 2), 1 - 1 / (most_ + 2)))};
    Interval scores;
    if (spread < 1e-13 * most_squared_) {
        // Every block ended alike, which shows only that other endings are rarer than this.
        const double unseen = 1 - std::pow(tail, 1 / blocks_);
        scores = {score * (1 - unseen), 1 - (1 - score) * (1 - unseen)};
        const double fluke = score == 0.5 ? 0.5 : std::pow(0.5, blocks_ + 1);
        rating.superiority = score > 0.5 ? 1 - fluke : fluke;
    } else {
        const double error = std::sqrt(spread) / most_;
        scores = {score - deviations() * error, score + deviations() * error};
        if (scores.low <= 0 || scores.high >= 1)  // too lopsided for a normal curve
            scores = proportion_interval(score, score * (1 - score) / (error * error));
        rating.superiority = cdf(boost::math::normal(), (score - 0.5) / error);
    }
    rating.interval = {elo_for_share(scores.low), elo_for_share(scores.high)};
    return rating;
}

Interval proportion_interval(double proportion, double trials) {
    const double prior = deviations() * deviations() / trials;
    const double centre = (proportion + prior / 2) / (1 + prior);
    const double reach = std::sqrt(prior * (proportion * (1 - proportion) + prior / 4)) / (1 + prior);
    return {proportion == 0 ? 0 : centre - reach, proportion == 1 ? 1 : centre + reach};
}

Interval mean_interval(double mean, double variance, double count) {
    const double reach = deviations() * std::sqrt(variance / (count - 1));
    return {mean - reach, mean + reach};
}

SprtState judge(const Sprt& test, std::span<const std::uint64_t> blocks) {
    SprtState state{0, std::log(test.beta / (1 - test.alpha)), std::log((1 - test.beta) / test.alpha)};
    if (std::ranges::all_of(blocks, [](std::uint64_t count) { return count == 0; })) return state;

    // A result that has not come up yet must stay possible, or no distribution might have the wanted mean.
    std::vector<double> counts;
    counts.reserve(blocks.size());
    for (const std::uint64_t count : blocks) counts.push_back(std::max(static_cast<double>(count), 1e-3));
    state.ratio = misfit(counts, share_for_elo(test.elo0)) - misfit(counts, share_for_elo(test.elo1));
    if (state.ratio <= state.lower) state.answer = SprtState::Answer::elo0;
    if (state.ratio >= state.upper) state.answer = SprtState::Answer::elo1;
    return state;
}

}  // namespace gameframe
