// The only file that includes Boost.Math, which is slow to compile.

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/tools/toms748_solve.hpp>

#include <gameframe/match/statistics.hpp>
#include <gameframe/support/elo.hpp>

namespace gameframe {
namespace {

constexpr double tail = 0.025;  // on each side of a 95% interval
constexpr double nearly_one = 1 - 1e-12;

double deviations() {
    static const double count = quantile(boost::math::normal(), 1 - tail);
    return count;
}

/// Where a function that falls from `low` to `high` passes zero, or else the end at which it comes nearest.
double zero_of(const std::function<double(double)>& falling, double low, double high) {
    const double at_low = falling(low);
    if (at_low <= 0) return low;
    const double at_high = falling(high);
    if (at_high >= 0) return high;
    std::uintmax_t most_steps = 200;
    const auto [below, above] = boost::math::tools::toms748_solve(
        falling, low, high, at_low, at_high, boost::math::tools::eps_tolerance<double>(44), most_steps);
    return (below + above) / 2;
}

/// Blocks that ended alike.
struct Alike {
    double points;
    double most;
    double count;

    double excess(double score) const { return most * (points / most - score); }
};

/// The likeliest distribution of blocks whose mean is `score` has the weights count / (1 + tilt * excess),
/// and puts the rest on a block of `most` points that is all won or all lost (Owen's empirical likelihood).
double tilt_for(const std::vector<Alike>& blocks, double most, double score) {
    const auto bias = [&](double tilt) {
        double total = 0;
        for (const Alike& alike : blocks)
            total += alike.count * alike.excess(score) / (1 + tilt * alike.excess(score));
        return total;
    };
    return bias(0) > 0 ? zero_of(bias, 0, nearly_one / (most * score))
                       : zero_of(bias, -nearly_one / (most * (1 - score)), 0);
}

/// How much less likely, as a logarithm, the blocks are under that distribution than under the best of all.
double misfit(const std::vector<Alike>& blocks, double most, double score) {
    const double tilt = tilt_for(blocks, most, score);
    double total = 0;
    for (const Alike& alike : blocks) total += alike.count * std::log1p(tilt * alike.excess(score));
    return total;
}

/// Rao's score test: by how many standard errors the points exceed what `score` would give. The error is that
/// of the likeliest distribution with that score, so unlike the spread seen it is never zero by luck. Points
/// come in steps, for which `correction` of them are taken off.
double surprise(const std::vector<Alike>& blocks, double most, double correction, double score) {
    double excess = 0;
    for (const Alike& alike : blocks) excess += alike.count * alike.excess(score);
    if (std::abs(excess) <= correction) return 0;
    const double variance = excess / tilt_for(blocks, most, score);
    return (excess - std::copysign(correction, excess)) / std::sqrt(variance);
}

void add_blocks(std::vector<Alike>& blocks, std::span<const std::uint64_t> by_points, double weight) {
    for (std::size_t points = 0; points < by_points.size(); ++points)
        if (by_points[points] > 0)
            blocks.push_back({static_cast<double>(points), static_cast<double>(by_points.size() - 1),
                              weight * static_cast<double>(by_points[points])});
}

}  // namespace

std::optional<Rating> BlockScores::rating() const {
    if (games_ == 0) return std::nullopt;
    const double weight = variety.weight(games_);
    std::vector<Alike> blocks;
    for (const auto& size : blocks_) add_blocks(blocks, size.second, weight);
    const double score = static_cast<double>(points_) / static_cast<double>(most_);
    const double half_a_game = static_cast<double>(most_) / static_cast<double>(2 * games_);
    const auto errors_above = [&](double supposed) {
        return surprise(blocks, blocks.back().most, half_a_game, supposed);
    };
    const auto bound = [&](double errors, double low, double high) {
        const double found =
            zero_of([&](double supposed) { return errors_above(supposed) - errors; }, low, high);
        return elo_for_share(found == low || found == high ? std::round(found) : found);
    };

    constexpr double edge = 1e-12;
    const double inside = std::clamp(score, 2 * edge, 1 - 2 * edge);
    const double one_draw = 1 / (weight * static_cast<double>(most_) + 2);
    return Rating{score,
                  elo_for_share(std::clamp(score, one_draw, 1 - one_draw)),
                  {bound(deviations(), edge, inside), bound(-deviations(), inside, 1 - edge)},
                  cdf(boost::math::normal(), errors_above(0.5))};
}

Interval proportion_interval(double proportion, double trials) {
    const double prior = deviations() * deviations() / trials;
    const double centre = (proportion + prior / 2) / (1 + prior);
    const double reach = std::sqrt(prior * (proportion * (1 - proportion) + prior / 4)) / (1 + prior);
    return {proportion == 0 ? 0 : centre - reach, proportion == 1 ? 1 : centre + reach};
}

Interval mean_interval(double mean, double variance, double count) {
    const double reach =
        quantile(boost::math::students_t(count - 1), 1 - tail) * std::sqrt(variance / (count - 1));
    return {mean - reach, mean + reach};
}

SprtState SprtState::at(const Sprt& test, double ratio, double weight) {
    // All the games to come could then add only a twentieth to the evidence.
    constexpr double least_weight = 0.05;
    SprtState state{ratio, std::log(test.beta / (1 - test.alpha)), std::log((1 - test.beta) / test.alpha)};
    if (weight < least_weight) state.answer = SprtState::Answer::only_repeats;
    if (state.ratio <= state.lower) state.answer = SprtState::Answer::elo0;
    if (state.ratio >= state.upper) state.answer = SprtState::Answer::elo1;
    return state;
}

SprtState judge(const Sprt& test, std::span<const std::uint64_t> blocks, double weight) {
    std::vector<Alike> seen;
    add_blocks(seen, blocks, weight);
    if (seen.empty()) return SprtState::at(test, 0, 1);
    const auto misfit_of = [&](double elo) { return misfit(seen, seen.front().most, share_for_elo(elo)); };
    return SprtState::at(test, misfit_of(test.elo0) - misfit_of(test.elo1), weight);
}

}  // namespace gameframe
