#pragma once

#include <bit>
#include <cstdint>
#include <string>

namespace gameframe::flip {

inline constexpr int faces = 6;
inline constexpr int most_dice = 16;

/// What a die shows when it is turned over.
constexpr int opposite(int value) { return faces + 1 - value; }

/// Some dice, known only by their values: five bits count those of each value, ones lowest.
class Dice {
public:
    constexpr Dice() = default;
    static constexpr Dice one(int value) { return Dice(1U << shift(value)); }

    constexpr bool empty() const { return counts_ == 0; }
    constexpr int count(int value) const { return static_cast<int>(counts_ >> shift(value) & 31); }
    /// Multiplying adds all six counts into the top one.
    constexpr int size() const { return Dice(counts_ * 0b00001'00001'00001'00001'00001'00001).count(faces); }
    /// The lowest value, or 7 if there are no dice.
    constexpr int lowest() const { return std::countr_zero(counts_) / 5 + 1; }

    /// Calls `visit` with each value that some die shows.
    template <class Visit>
    constexpr void for_each_from_lowest(const Visit& visit) const {
        for (Dice left = *this; !left.empty();) {
            const int value = left.lowest();
            visit(value);
            left.counts_ &= ~0U << shift(value + 1);
        }
    }

    template <class Visit>
    constexpr void for_each_from_highest(const Visit& visit) const {
        for (std::uint32_t left = counts_; left != 0;) {
            const auto value = static_cast<int>(std::bit_width(left) + 4) / 5;
            visit(value);
            left &= one(value).counts_ - 1;
        }
    }

    constexpr int total() const {
        int sum = 0;
        for (int value = 1; value <= faces; ++value) sum += value * count(value);
        return sum;
    }

    constexpr Dice& operator+=(Dice more) { return *this = Dice(counts_ + more.counts_); }
    constexpr Dice& operator-=(Dice some) { return *this = Dice(counts_ - some.counts_); }
    constexpr Dice operator+(Dice more) const { return more += *this; }
    constexpr bool operator==(const Dice&) const = default;

    constexpr std::uint32_t bits() const { return counts_; }

    /// The values in ascending order, such as "112".
    std::string text() const {
        std::string digits;
        for (int value = 1; value <= faces; ++value)
            digits.append(static_cast<std::size_t>(count(value)), static_cast<char>('0' + value));
        return digits;
    }

private:
    constexpr explicit Dice(std::uint32_t counts) : counts_(counts) {}
    static constexpr int shift(int value) { return 5 * (value - 1); }

    std::uint32_t counts_ = 0;
};

/// One seat's dice.
struct Hand {
    Dice flippable;
    Dice unflippable;

    constexpr Dice all() const { return flippable + unflippable; }
    constexpr bool operator==(const Hand&) const = default;
};

}  // namespace gameframe::flip
