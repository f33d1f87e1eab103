#pragma once

#include <compare>

namespace gameframe {

/// How good an unfinished position is for a seat. 0 is even, and the scale is Elo's: at +400 the seat should
/// win ten games for each that it loses. Searches cut scores off at ±`Score::limit`.
class Score {
public:
    static constexpr int limit = 20'000;

    constexpr Score() = default;
    constexpr explicit Score(int value) : value_(value) {}

    constexpr int value() const { return value_; }
    constexpr Score operator-() const { return Score(-value_); }
    constexpr auto operator<=>(const Score&) const = default;

private:
    int value_ = 0;
};

}  // namespace gameframe
