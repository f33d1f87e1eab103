#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <flip/dice.hpp>

namespace gameframe::flip {

/// Every set of dice that could ever be taken, which is every set worth less than a 6, largest first.
/// Each condition on a take is a word with a bit for each set that meets it.
class Takes {
public:
    constexpr Takes() {
        // Each set of one size, with a die added that is no higher than its lowest, gives those of the next.
        std::size_t found = 1;
        for (std::size_t next = 0; next < found; ++next)
            for (int value = sets_[next].lowest(); value >= 1; --value)
                if (sets_[next].total() + value < faces) sets_[found++] = sets_[next] + Dice::one(value);
        std::ranges::reverse(sets_);

        for (std::uint32_t bit = 1; const Dice set : sets_) {
            for (int played = set.empty() ? 0 : set.total() + 1; played <= faces; ++played)
                allowed_after_[at(played)] |= bit;
            for (int value = 1; value < faces; ++value)
                for (int count = set.count(value); count <= most_dice; ++count)
                    possible_with_[at(value)][at(count)] |= bit;
            bit <<= 1;
        }
    }

    /// Calls `visit` with each set from `middle` that is worth less than `played`, and last with the empty
    /// one.
    template <class Visit>
    void for_each(Dice middle, int played, const Visit& visit) const {
        std::uint32_t left = allowed_after_[at(played)];
        for (int value = 1; value < faces; ++value)
            left &= possible_with_[at(value)][at(middle.count(value))];
        for (; left != 0; left &= left - 1) visit(sets_[at(std::countr_zero(left))]);
    }

private:
    static constexpr std::size_t at(int number) { return static_cast<std::size_t>(number); }

    std::array<Dice, 19> sets_{};
    std::array<std::uint32_t, faces + 1> allowed_after_{};
    std::array<std::array<std::uint32_t, most_dice + 1>, faces> possible_with_{};
};

inline constexpr Takes takes;

}  // namespace gameframe::flip
