#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <mastermind/scoring.hpp>

namespace gameframe::mastermind {

/// Tallies any number of secrets, and hands the Tally to `use`: in bytes where they suffice, which is several
/// times quicker to sum up. `tally_some(first, count, sizes)` tallies `count` secrets, at most `most_rows`.
template <class TallySome, class Use>
void with_class_sizes(std::size_t secrets, std::size_t classes, const TallySome& tally_some, const Use& use) {
    Tally<std::uint8_t> some;  // NOLINT(*-member-init): filling it would cost as much as a small tally
    if (secrets <= most_rows) {
        tally_some(0, secrets, some);
        use(some);
        return;
    }
    Tally<std::uint32_t> all;  // NOLINT(*-member-init)
    std::fill_n(all.begin(), classes, Lanes<std::uint32_t>{});
    for (std::size_t first = 0; first < secrets; first += most_rows) {
        tally_some(first, std::min(most_rows, secrets - first), some);
        for (std::size_t each = 0; each < classes; ++each)
            for (std::size_t lane = 0; lane < lanes; ++lane) all[each][lane] += some[each][lane];
    }
    use(all);
}

/// Folds the sizes of each guess's classes into one value, from 0, in a loop that compilers vectorise.
template <class Value, class Count, class Fold>
Lanes<Value> fold_classes(const Tally<Count>& sizes, std::size_t classes, const Fold& fold) {
    Lanes<Value> values{};
    for (std::size_t each = 0; each < classes; ++each)
        for (std::size_t lane = 0; lane < lanes; ++lane)
            values[lane] = static_cast<Value>(fold(values[lane], sizes[each][lane]));
    return values;
}

/// For each guess, the secrets that are left over if each class gives up `room` of them, which must fit a
/// Count.
template <class Count>
Lanes<Count> secrets_past(int room, const Tally<Count>& sizes, std::size_t classes) {
    const auto first = static_cast<Count>(room);
    return fold_classes<Count>(
        sizes, classes, [first](Count sum, Count size) { return sum + std::max(size, first) - first; });
}

}  // namespace gameframe::mastermind
