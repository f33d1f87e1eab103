#include "total_bounds.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "class_sizes.hpp"

namespace gameframe::mastermind {

Capacity::Capacity(int parts, std::size_t classes) {
    // A guess that cannot win leaves at most `parts` classes. One that can leaves one fewer, and finds a
    // secret.
    for (int found = 1; found <= std::numeric_limits<CodeIndex>::max(); ++levels_) {
        found_[levels_] = found;
        found = std::min(std::max(parts, 2) * found, 1 + static_cast<int>(classes - 1) * found);
    }
}

int Capacity::least_total(std::size_t secrets) const {
    const int count = static_cast<int>(secrets);
    int total = count;
    for (const int found : found_within()) {
        if (found >= count) break;
        total += count - found;
    }
    return total;
}

Outlook::Outlook(Size size)
    : codes_(size.all_codes()),
      classes_(class_count(size.pegs())),
      blocks_((codes_.size() + lanes - 1) / lanes),
      table_(codes_.size() * blocks_) {
    const std::vector<Block> guesses = make_blocks(codes_);
    const std::vector<Probe> secrets(codes_.begin(), codes_.end());
    for (std::size_t block = 0; block < blocks_; ++block)
        score(guesses[block], size.pegs(), secrets, &table_[block], blocks_);
}

std::optional<int> Outlook::obvious_total(Secrets secrets) const {
    const int count = static_cast<int>(secrets.size());
    if (count <= 2) return 2 * count - 1;
    if (secrets.size() > classes_) return std::nullopt;
    std::optional<int> total;
    for (const CodeIndex guess : secrets) {
        const std::uint8_t* const class_of = classes_under(guess);
        std::uint64_t met = 0;
        for (const CodeIndex secret : secrets) met |= std::uint64_t{1} << class_of[secret];
        if (std::popcount(met) == count) return 2 * count - 1;
        // One pair costs one guess more, and a guess that cannot win does no better.
        if (std::popcount(met) == count - 1) total = 2 * count;
    }
    return total;
}

// After a first guess, each class has one secret that the second guess can find, and the others need a third.
// So n secrets in p classes cost at least 3n - p, or one less if the first guess can win.
Bound Outlook::rank(Secrets secrets, bool each_guess, Ranking& ranking) const {
    const int count = static_cast<int>(secrets.size());
    ranking.rows.clear();
    for (const CodeIndex secret : secrets) ranking.rows.push_back(row(secret));
    ranking.parts.resize(blocks_);
    ranking.most_parts = count_parts(ranking.rows, classes_, ranking.parts);

    // Below this, some guess nearly always avoids crowding, so the slower tally would not raise the bound.
    const bool crowded = count > 2 * ranking.most_parts;
    if (!crowded && !each_guess) {
        int saved = ranking.most_parts;
        for (const CodeIndex secret : secrets)
            saved = std::max(saved, ranking.parts[secret / lanes][secret % lanes] + 1);
        return {3 * count - saved, saved >= count};
    }

    ranking.totals.resize(blocks_);
    for (std::size_t block = 0; block < blocks_; ++block) {
        const Lanes<std::uint8_t> parts = ranking.parts[block];
        for (std::size_t lane = 0; lane < lanes; ++lane)
            ranking.totals[block][lane] = static_cast<std::uint16_t>(3 * count - parts[lane]);
    }
    for (const CodeIndex secret : secrets) --ranking.totals[secret / lanes][secret % lanes];
    if (crowded) add_crowding(ranking);
    std::uint16_t least = std::numeric_limits<std::uint16_t>::max();
    for (const Lanes<std::uint16_t>& totals : ranking.totals)
        for (const std::uint16_t total : totals) least = std::min(least, total);
    return {least, least <= 2 * count};
}

/// Adds the further guesses that classes need when they are too large to be finished in two.
void Outlook::add_crowding(Ranking& ranking) const {
    const std::span<const Row> rows = ranking.rows;
    const Capacity capacity(ranking.most_parts, classes_);
    for (std::size_t block = 0; block < blocks_; ++block) {
        const auto tally_some = [&](std::size_t first, std::size_t count, Tally<std::uint8_t>& sizes) {
            tally(rows.subspan(first, count), block, classes_, sizes);
        };
        with_class_sizes(rows.size(), classes_, tally_some, [&](const auto& sizes) {
            for (const int found : capacity.found_within().subspan(1)) {
                if (found >= std::ssize(rows)) break;
                const auto unfound = secrets_past(found, sizes, classes_);
                for (std::size_t lane = 0; lane < lanes; ++lane)
                    ranking.totals[block][lane] += static_cast<std::uint16_t>(unfound[lane]);
            }
        });
    }
}

BoundMemo::Shard& BoundMemo::shard_of(Secrets secrets) {
    return shards_[(secrets.front() + secrets.back() + secrets.size()) % shards_.size()];
}

std::optional<Bound> BoundMemo::find(Secrets secrets) {
    Shard& shard = shard_of(secrets);
    const std::scoped_lock lock(shard.mutex);
    const auto found = shard.bounds.find(secrets);
    return found == shard.bounds.end() ? std::nullopt : std::optional(found->second);
}

void BoundMemo::raise(Secrets secrets, Bound bound) {
    constexpr std::size_t most_bytes = std::size_t{256} << 20;
    constexpr std::size_t entry_bytes = 96;  // with its share of empty slots
    Shard& shard = shard_of(secrets);
    const std::scoped_lock lock(shard.mutex);
    if (shard.bytes > most_bytes / shards_.size()) {
        shard.bounds.clear();
        shard.bytes = 0;
    }
    const auto [entry, fresh] = shard.bounds.try_emplace(std::u16string(secrets), bound);
    if (fresh) shard.bytes += entry_bytes + secrets.size() * sizeof(CodeIndex);
    if (bound.exact || bound.total > entry->second.total) entry->second = bound;
}

}  // namespace gameframe::mastermind
