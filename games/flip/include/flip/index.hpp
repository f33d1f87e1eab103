#pragma once

// A dense numbering of the positions in which nothing was just played, whoever is on turn.
//
// A die only ever shows one pair of faces: 1 and 6, 2 and 5, or 3 and 4. So the number of dice of each pair
// is fixed for a whole game, and names its index space. The dice of one pair lie in ten places: two faces in
// each of five zones. Each pair's spread over its places is ranked, and the three ranks are the digits of the
// index.

#include <array>
#include <cstddef>
#include <cstdint>

#include <flip/rules.hpp>
#include <gameframe/search/solver/hints.hpp>

namespace gameframe::flip {

inline constexpr std::size_t places = 10;

/// `spreads[p][n]` is the number of ways for fewer than n dice to lie in p places.
inline constexpr auto spreads = [] {
    std::array<std::array<std::uint32_t, most_dice + 2>, places> table{};
    for (std::size_t place = 0; place < places; ++place)
        for (std::size_t dice = 1; dice < table[place].size(); ++dice)
            table[place][dice] = place == 0 ? 1 : table[place - 1][dice] + table[place][dice - 1];
    return table;
}();

struct PairSpread {
    std::size_t dice = 0;
    std::uint64_t rank = 0;

    /// How many ranks there are for that many dice.
    std::uint64_t ways() const { return spreads.back()[dice + 1]; }
};

/// Ranks the dice that show `value` or its opposite, in the combinatorial number system.
inline PairSpread spread_of(const Position& game, int value) {
    // Running totals over the zones. They are the same for each pair, so the compiler works them out once.
    const Dice first = game.mover.flippable;
    const Dice second = first + game.waiter.flippable;
    const Dice third = second + game.middle;
    const Dice fourth = third + game.mover.unflippable;
    const Dice all = fourth + game.waiter.unflippable;

    // The last zones weigh most. Few dice are unflippable as a rule, so the usual positions lie together.
    PairSpread spread;
    std::size_t place = 0;
    int highs = 0;
    for (const Dice so_far : {first, second, third, fourth, all}) {
        const int lows = so_far.count(value);
        spread.rank += spreads[++place][static_cast<unsigned>(lows + highs)];
        highs = so_far.count(opposite(value));
        spread.dice = static_cast<unsigned>(lows + highs);
        if (++place < places) spread.rank += spreads[place][spread.dice];
    }
    return spread;
}

inline IndexSpace space_of(const Position& game) {
    IndexSpace space{.size = 1};
    for (const int value : {1, 2, 3}) {
        const PairSpread spread = spread_of(game, value);
        space = {space.id * (most_dice + 1) + spread.dice, space.size * spread.ways()};
    }
    return space;
}

inline std::uint64_t index_of(const Position& game) {
    std::uint64_t index = 0;
    // The 1s are the lowest digit, so that takes which differ only in them share a cache line.
    for (const int value : {3, 2, 1}) {
        const PairSpread spread = spread_of(game, value);
        index = index * spread.ways() + spread.rank;
    }
    return index;
}

}  // namespace gameframe::flip
