#pragma once

// The numbers that alpha-beta compares, and how endings and an evaluator's guesses become them.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>

#include <gameframe/core/analysis.hpp>
#include <gameframe/core/traits.hpp>
#include <gameframe/search/state_evaluator.hpp>

namespace gameframe::alpha_beta {

/// How good a position is, on one game's Scale.
using Merit = std::int64_t;

inline constexpr int deepest = 1024;
inline constexpr Merit infinity = Merit{1} << 61;
inline constexpr Merit win_now = 16'000'000;
inline constexpr Merit slowest_win = win_now - Merit{8} * deepest;

/// What a search plays for, which decides what its merits mean.
enum class Aim : std::uint8_t {
    win,     ///< Guesses lie in the middle, and wins beyond them, where the sooner is the larger.
    margin,  ///< Guesses lie in the middle, and results beyond them, in the order of their margins.
    lead,    ///< Merit is in proportion to the expected lead, and a guess is turned into one.
    points,  ///< For a lone side. Endings count by their points, and any Score lies above them all.
};

/// How chance is taken to move. The two extremes serve to prove what holds for every roll.
enum class Luck : std::uint8_t { average, worst, best };

class Scale {
public:
    Scale() = default;
    /// `stake` is the lead that a sure win is taken to bring. With `knows_leads`, guesses are given as leads.
    Scale(const Traits& game, int sides, double stake, bool knows_leads = false)
        : aim_(aim_in(game, sides)),
          averages_(game.chance),
          knows_leads_(knows_leads),
          sides_(sides),
          stake_(stake) {}

    static Aim aim_in(const Traits& game, int sides) {
        if (!game.scored) return Aim::win;
        if (sides == 1) return Aim::points;
        return sides == 2 && !game.chance ? Aim::margin : Aim::lead;
    }

    /// The scale of a search for what is certain with the worst or the best of luck.
    Scale with(Luck luck) const {
        Scale scale = *this;
        scale.luck_ = luck;
        scale.averages_ = false;
        if (expects_points()) scale.aim_ = Aim::margin;
        return scale;
    }

    Aim aim() const { return aim_; }
    Luck luck() const { return luck_; }
    int sides() const { return sides_; }
    /// Whether the game has chance, and its moves are averaged.
    bool averages() const { return averages_; }
    bool expects_points() const { return aim_ >= Aim::lead; }

    /// An ending without points. A later loss is worth more, so that a beaten player still puts up the
    /// longest defence.
    static Merit of(Value value, int ply) { return static_cast<int>(value) * (win_now - ply); }

    /// An ending with points.
    Merit of(const Outcome& outcome, Seat seat) const {
        if (expects_points()) return of_lead(outcome.lead(seat));
        return static_cast<int>(outcome.value(seat)) * Merit{Score::limit} + outcome.margin(seat);
    }

    static Merit of_lead(double lead) { return static_cast<Merit>(lead * point); }

    /// A guess. Chance averages merits, which is right only if they are linear in what is played for.
    Merit of(Score score) const {
        if (aim_ == Aim::points) return even_guess + score.value() * guess_step;
        if (aim_ == Aim::lead) return of_lead((2 * expected_points(score) - 1) * stake_);
        return averages_ ? static_cast<Merit>((2 * expected_points(score) - 1) * surest_guess)
                         : score.value();
    }

    /// Whether the merit shows a win or a loss that rests on no guess and no luck.
    bool is_decided(Merit merit) const {
        return !expects_points() && std::abs(merit) >= (aim_ == Aim::win ? slowest_win : Score::limit);
    }

    /// Whether the merit shows a win or a loss at most `plies` away.
    bool ends_within(Merit merit, int plies) const {
        return aim_ == Aim::win && (sides_ <= 2 || merit > 0) && win_now - std::abs(merit) <= plies;
    }

    /// The lead or the points that a merit stands for, if it rests on no guess.
    static double to_lead(Merit merit) { return static_cast<double>(merit) / point; }

    /// `complete` says that no line was cut short.
    Score to_score(Merit merit, bool complete) const {
        if (aim_ == Aim::points && !complete && !knows_leads_) {
            const Merit score = (merit + guess_step / 2) / guess_step - even_guess / guess_step;
            return Score(static_cast<int>(std::max<Merit>(score, 1 - Score::limit)));
        }
        if (expects_points()) return score_for((1 + to_lead(merit) / stake_) / 2);
        if (averages_ && !is_decided(merit)) return score_for((1 + static_cast<double>(merit) / win_now) / 2);
        return Score(static_cast<int>(std::clamp<Merit>(merit, -Score::limit, Score::limit)));
    }

    /// What the merit alone proves, after a search of this depth.
    std::optional<Verdict> to_verdict(Merit merit, int depth, bool complete) const {
        if (aim_ == Aim::points && complete && !averages_) {
            const double points = to_lead(merit);
            return Verdict{.value = static_cast<Value>(std::clamp<Merit>(merit, -1, 1)),
                           .margin = static_cast<int>(points > 0 ? std::ceil(points) : std::floor(points))};
        }
        // With more sides all the others are taken to be allies, so only a win is certain.
        if (expects_points() || (sides_ > 2 && merit <= 0)) return std::nullopt;
        if (!is_decided(merit)) return complete && !averages_ ? std::optional(Verdict{}) : std::nullopt;
        const int sign = merit > 0 ? 1 : -1;
        Verdict verdict{static_cast<Value>(sign)};
        const Merit plies = win_now - std::abs(merit);
        if (aim_ == Aim::margin && complete)
            verdict.margin = static_cast<int>(merit - sign * Merit{Score::limit});
        if (aim_ == Aim::win && (complete || plies <= depth)) verdict.plies = static_cast<int>(plies);
        return verdict;
    }

    /// A merit with points as the table's 32 bits, unless they would blur one that is `complete`.
    std::optional<int> pack(Merit merit, bool complete) const {
        if (!expects_points())
            return std::in_range<int>(merit) ? std::optional(static_cast<int>(merit)) : std::nullopt;
        const int bits = std::bit_cast<int>(static_cast<float>(merit));
        if (complete && std::abs(unpack(bits) - merit) > point / 256) return std::nullopt;
        return bits;
    }
    Merit unpack(int bits) const {
        return expects_points() ? static_cast<Merit>(std::bit_cast<float>(bits)) : bits;
    }

private:
    static constexpr float surest_guess = 15'800'000;
    static constexpr Merit point = Merit{1} << 24;
    static constexpr Merit guess_step = Merit{1} << 45;
    static constexpr Merit even_guess = (point << 31) + Score::limit * guess_step;

    Aim aim_ = Aim::win;
    Luck luck_ = Luck::average;
    bool averages_ = false;
    bool knows_leads_ = false;
    int sides_ = 2;
    double stake_ = 1;
};

/// Moves the point from which a win's distance is counted `plies` down the tree, or up if negative.
constexpr Merit seen_from_deeper(Merit merit, int plies) {
    if (merit >= slowest_win) return merit + plies;
    return merit <= -slowest_win ? merit - plies : merit;
}

/// The merit of a position where chance moves: the weighted mean, unless every move wins or every move
/// loses. Then the result is certain, and as far off as the slowest of them.
class Expectation {
public:
    explicit Expectation(bool plays_to_win) : plays_to_win_(plays_to_win) {}

    void add(Merit merit, int weight) {
        least_ = std::min(least_, merit);
        most_ = std::max(most_, merit);
        // In a mean, wins count for a little less, so that no mean looks like a certain one.
        if (plays_to_win_ && std::abs(merit) >= slowest_win)
            merit -= (merit > 0 ? 1 : -1) * (win_now - slowest_win + 1);
        sum_ += static_cast<double>(merit) * weight;
        weights_ += weight;
    }

    Merit merit() const {
        if (least_ == most_ || (plays_to_win_ && least_ >= slowest_win)) return least_;
        if (plays_to_win_ && most_ <= -slowest_win) return most_;
        return static_cast<Merit>(sum_ / std::max(weights_, 1.0));
    }

private:
    bool plays_to_win_;
    Merit least_ = infinity;
    Merit most_ = -infinity;
    double sum_ = 0;
    double weights_ = 0;
};

}  // namespace gameframe::alpha_beta
