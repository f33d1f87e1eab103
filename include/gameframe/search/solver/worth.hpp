#pragma once

#include <algorithm>
#include <compare>

#include <gameframe/core/outcome.hpp>

namespace gameframe {

/// What perfect play yields to a seat. In a scored game that is the final margin. In any other it is a win,
/// a draw or a loss, where a faster win and a slower loss are worth more.
class Worth {
public:
    /// No distance in plies may reach this, and all margins that do count as equal.
    static constexpr int limit = 8000;

    /// A win that ends the game after `plies` more moves, counting both seats'.
    static constexpr Worth win_in(int plies) { return Worth(limit - plies); }
    static constexpr Worth loss_in(int plies) { return Worth(plies - limit); }
    /// Below every win and above a draw: "at least this" means a win, however long it takes.
    static constexpr Worth slowest_win() { return Worth(1); }
    static constexpr Worth slowest_loss() { return Worth(-1); }
    static constexpr Worth draw() { return Worth(0); }
    /// Only for a game with `max_margin`, which in turn has no use for distances.
    static constexpr Worth margin(int points) { return Worth(std::clamp(points, -limit, limit)); }

    /// The worth whose `rank` is given.
    constexpr explicit Worth(int rank) : rank_(rank) {}

    /// The place on the scale: neighbours differ by 1, and a draw is 0. In a scored game it is the margin.
    constexpr int rank() const { return rank_; }
    constexpr Value value() const { return static_cast<Value>(std::clamp(rank_, -1, 1)); }
    /// The length of a win or a loss.
    constexpr int plies() const { return limit - (rank_ < 0 ? -rank_ : rank_); }

    /// The same result, `plies` further off.
    [[gnu::always_inline]] constexpr Worth delayed(int plies) const {
        return Worth(rank_ - std::clamp(rank_, -plies - 1, plies + 1) + std::clamp(rank_, -1, 1));
    }
    /// The least worth that is more than this.
    constexpr Worth next() const { return Worth(rank_ + 1); }

    /// The same result as the opponent sees it.
    constexpr Worth operator-() const { return Worth(-rank_); }
    constexpr auto operator<=>(const Worth&) const = default;

private:
    int rank_;
};

/// What is known of a position's Worth. By default, nothing.
struct Bounds {
    Worth at_least = Worth::loss_in(0);
    Worth at_most = Worth::win_in(0);

    static constexpr Bounds exactly(Worth worth) { return {worth, worth}; }

    /// What both this and `other` tell.
    constexpr Bounds within(Bounds other) const {
        return {std::max(at_least, other.at_least), std::min(at_most, other.at_most)};
    }
    /// Whether they tell if the worth reaches `target`.
    constexpr bool decide(Worth target) const { return at_least >= target || at_most < target; }

    constexpr Bounds operator-() const { return {-at_most, -at_least}; }
    constexpr bool operator==(const Bounds&) const = default;
};

}  // namespace gameframe
