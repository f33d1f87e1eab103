#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace gameframe::alpha_beta {

/// How well each move has done: anywhere, as an answer to the last move, and as a sequel to the one before.
/// Moves are known by their hashes, and a clash costs only speed.
class History {
public:
    /// What a move is played after.
    using Context = std::array<std::uint32_t, 3>;

    static constexpr int most = 8192;

    static Context context(bool ours, std::uint32_t last, std::uint32_t before_last) {
        const std::uint32_t side = ours ? 0x5bd1e995 : 0;
        return {side, (last + 1) * 0x85ebca6b ^ side, (before_last + 2) * 0xc2b2ae35 ^ side};
    }

    void clear() { std::ranges::fill(tallies_, std::int16_t{0}); }

    /// Within three times `most` of 0.
    int of(std::uint32_t move, const Context& context) const {
        int sum = 0;
        for (std::size_t kind = 0; kind < context.size(); ++kind) sum += tallies_[place(move, context, kind)];
        return sum;
    }

    /// A negative `bonus` is a penalty. Old results fade as a tally nears its limit.
    void reward(std::uint32_t move, const Context& context, int bonus) {
        for (std::size_t kind = 0; kind < context.size(); ++kind) {
            std::int16_t& tally = tallies_[place(move, context, kind)];
            tally = static_cast<std::int16_t>(tally + bonus - tally * std::abs(bonus) / most);
        }
    }

private:
    static constexpr unsigned bits = 15;

    static std::size_t place(std::uint32_t move, const Context& context, std::size_t kind) {
        return kind << bits | (move ^ context[kind]) >> (32 - bits);
    }

    std::vector<std::int16_t> tallies_ = std::vector<std::int16_t>(std::size_t{3} << bits);
};

}  // namespace gameframe::alpha_beta
