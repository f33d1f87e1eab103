#include <array>
#include <cmath>

#include <doctest/doctest.h>

#include <gameframe/core/error.hpp>
#include <gameframe/match/statistics.hpp>

namespace gameframe {
namespace {

using Counts = std::vector<std::uint64_t>;

/// `counts[n]` blocks in which the player took n points.
Rating rating_of(const Counts& counts) {
    BlockScores scores;
    for (std::size_t points = 0; points < counts.size(); ++points)
        for (std::uint64_t block = 0; block < counts[points]; ++block) scores.add(points, counts.size() - 1);
    return scores.rating().value();
}

double half_width(const Rating& rating) { return (rating.interval.high - rating.interval.low) / 2; }

bool within(double value, double expected, double reach) { return std::abs(value - expected) <= reach; }

/// Pairs of games on deals that favour one seat, so that the two results are far from independent.
struct PairedGames {
    double elo;
    double bias = 0.25;
    double draws = 0.2;

    std::array<int, 2> play(Random& random) const {
        const double score = 1 / (1 + std::pow(10, -elo / 400));
        const auto game = [&](double expected) {
            const double roll = random.fraction();
            return static_cast<int>(roll < expected - draws / 2) +
                   static_cast<int>(roll < expected + draws / 2);
        };
        return {game(score + bias), game(score - bias)};
    }
};

// The Elo is fastchess's for the same counts. The rest is from a second implementation of the score test,
// with fastchess's figure beside it: its normal curve is a little too sure, by less the more games there are.
TEST_CASE("Elo agrees with fastchess, and its interval and LOS nearly do") {
    const Rating single = rating_of({96, 111, 136});
    CHECK(within(single.elo, 40.70, 0.005));
    CHECK(within(half_width(single), 31.36, 0.005));                       // 30.43
    CHECK(within(single.superiority, 0.9948, 0.00005));                    // 0.9960
    CHECK(within(rating_of({89, 123, 76}).superiority, 0.1751, 0.00005));  // 0.1553

    const Rating ahead = rating_of({34, 54, 63, 64, 75});
    CHECK(within(ahead.elo, 55.58, 0.005));
    CHECK(within(half_width(ahead), 28.22, 0.005));  // 27.65
    const Rating behind = rating_of({332, 433, 498, 333, 334});
    CHECK(within(behind.elo, -8.64, 0.005));
    CHECK(within(half_width(behind), 10.42, 0.005));     // 10.33
    CHECK(within(behind.superiority, 0.0526, 0.00005));  // 0.0505
}

TEST_CASE("the SPRT's ratio agrees with fastchess's logistic model") {
    CHECK(within(judge({0.5, 2.5}, Counts{21184, 40708, 21404}).ratio, -1.57, 0.01));
    CHECK(within(judge({0, 2}, Counts{57030, 106593, 57433}).ratio, -2.59, 0.01));
    CHECK(within(judge({0.5, 2.5}, Counts{223, 9863, 21279, 10037, 246}).ratio, -3.07, 0.01));
    const SprtState failed = judge({0, 2}, Counts{871, 26175, 55983, 26678, 821});
    CHECK(within(failed.ratio, -4.98, 0.01));
    CHECK(within(failed.upper, 2.944, 0.001));
    CHECK(failed.answer == SprtState::Answer::elo0);
}

TEST_CASE("no games, all wins and all draws have defined figures") {
    CHECK_FALSE(BlockScores().rating());
    CHECK(judge({}, Counts(5)).ratio == 0);

    const Rating wins = rating_of({0, 0, 0, 0, 50});
    CHECK(within(wins.elo, 400 * std::log10(201), 1e-9));
    CHECK(within(wins.interval.low, 423.5, 0.1));  // Wilson's bound for 50 of 50, with the correction
    CHECK(std::isinf(wins.interval.high));
    CHECK(within(rating_of({50, 0, 0, 0, 0}).elo, -wins.elo, 1e-9));

    const Rating draws = rating_of({0, 0, 50, 0, 0});
    CHECK(draws.elo == 0);
    CHECK(within(draws.interval.high, 31.0, 0.1));
    CHECK(draws.superiority == 0.5);

    const Rating nearly = rating_of({0, 0, 1, 0, 49});
    CHECK(nearly.interval.low < nearly.elo);
    CHECK(nearly.interval.high > nearly.elo);
    CHECK(std::isfinite(nearly.interval.high));

    CHECK(judge({}, Counts{0, 0, 0, 0, 200}).answer == SprtState::Answer::elo1);
    CHECK(judge({}, Counts{0, 0, 200, 0, 0}).answer == SprtState::Answer::elo0);
    CHECK(judge({}, Counts{200, 0, 0, 0, 0}).answer == SprtState::Answer::elo0);
    CHECK(judge({-2000, 2000}, Counts{0, 0, 0, 0, 500'000'000}).answer == SprtState::Answer::elo1);
}

TEST_CASE("intervals cover the truth 95% of the time, and would not if pairs were ignored") {
    constexpr int matches = 3000;
    Random random(Seed(1));
    for (const double elo : {0.0, 100.0}) {
        int paired_hits = 0;
        int unpaired_hits = 0;
        for (int match = 0; match < matches; ++match) {
            BlockScores paired;
            BlockScores unpaired;
            for (int pair = 0; pair < 100; ++pair) {
                const auto [one, other] = PairedGames{elo}.play(random);
                paired.add(static_cast<std::uint64_t>(one) + static_cast<std::uint64_t>(other), 4);
                for (const int points : {one, other}) unpaired.add(static_cast<std::uint64_t>(points), 2);
            }
            const auto covers = [elo](const Interval& found) {
                return found.low <= elo && elo <= found.high;
            };
            paired_hits += static_cast<int>(covers(paired.rating()->interval));
            unpaired_hits += static_cast<int>(covers(unpaired.rating()->interval));
        }
        CAPTURE(elo);
        CHECK(within(paired_hits, 0.95 * matches, 0.013 * matches));
        CHECK(unpaired_hits > 0.965 * matches);
    }
}

TEST_CASE("the SPRT keeps its error rates") {
    constexpr int matches = 300;
    const Sprt test{0, 80, 0.1, 0.1};
    Random random(Seed(2));
    for (const double elo : {test.elo0, test.elo1}) {
        int errors = 0;
        for (int match = 0; match < matches; ++match) {
            Counts counts(5);
            SprtState state;
            while (state.answer == SprtState::Answer::open) {
                const auto [one, other] = PairedGames{elo}.play(random);
                ++counts[static_cast<std::size_t>(one) + static_cast<std::size_t>(other)];
                state = judge(test, counts);
            }
            errors += static_cast<int>((state.answer == SprtState::Answer::elo1) != (elo == test.elo1));
        }
        CAPTURE(elo);
        CHECK(errors > 0.03 * matches);
        CHECK(errors < 0.135 * matches);  // two standard errors above the rate asked for
    }
}

TEST_CASE("Wilson's interval") {
    const Interval interval = proportion_interval(0.8, 100);
    CHECK(within(interval.low, 0.7112, 0.0001));
    CHECK(within(interval.high, 0.8666, 0.0001));
    CHECK(proportion_interval(1, 10).high == 1);
}

TEST_CASE("the interval of a mean is wider with few samples") {
    CHECK(within(mean_interval(10, 3, 4).high, 13.182, 0.001));  // Student's t for 3 degrees of freedom
    CHECK(within(mean_interval(10, 9999, 10'000).high, 11.960, 0.001));
}

TEST_CASE("an SPRT is read from text and written back exactly") {
    CHECK(Sprt::parse(" -1.5 , +3 ") == Sprt{-1.5, 3});
    const Sprt odd{0.1, 1.0 / 3, 0.01, 0.2};
    CHECK(Sprt::parse(odd.text()) == odd);
    for (const char* bad : {"", "5", "5,0", "0,nan", "0,inf", "0,5,0.1", "0,5,0,0.1", "0,5,0.6,0.6"})
        CHECK_THROWS_AS(Sprt::parse(bad), BadInput);
}

}  // namespace
}  // namespace gameframe
