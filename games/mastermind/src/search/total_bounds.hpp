#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <mastermind/scoring.hpp>

namespace gameframe::mastermind {

/// A code's place among all codes, and an ascending set of them. A string, since sets are keys and small ones
/// then need no allocation.
using CodeIndex = char16_t;
using Secrets = std::u16string_view;

/// What is known of a set's *total*: the fewest guesses that find each of its secrets, added up.
struct Bound {
    int total = 0;       ///< It is at least this.
    bool exact = false;  ///< It is just this.
};

/// The least total for so many secrets, if no guess splits them into more than `parts` classes.
class Capacity {
public:
    Capacity(int parts, std::size_t classes);

    /// How many secrets the first 1, 2, 3... guesses can find at most, up to a number above any set's size.
    std::span<const int> found_within() const { return std::span(found_).first(levels_); }
    int least_total(std::size_t secrets) const;

private:
    std::array<int, 18> found_{};
    std::size_t levels_ = 0;
};

/// The feedback between every two codes, and the bounds that one look at every guess gives.
class Outlook {
public:
    /// A least total for each first guess, and the most classes that any guess makes.
    struct Ranking {
        std::vector<Lanes<std::uint8_t>> parts;
        std::vector<Lanes<std::uint16_t>> totals;
        int most_parts = 0;
        std::vector<Row> rows;
    };

    explicit Outlook(Size size);

    const std::vector<Code>& codes() const { return codes_; }
    std::size_t classes() const { return classes_; }
    /// The class of each secret under `guess`.
    const std::uint8_t* classes_under(CodeIndex guess) const {
        return reinterpret_cast<const std::uint8_t*>(row(guess));  // NOLINT(*-reinterpret-cast): bytes
    }

    /// The total, if guessing one of the secrets themselves is plainly best.
    std::optional<int> obvious_total(Secrets secrets) const;
    /// Looks at every guess. Fills `ranking.totals` only if `each_guess` is set.
    Bound rank(Secrets secrets, bool each_guess, Ranking& ranking) const;

private:
    Row row(CodeIndex code) const { return &table_[code * blocks_]; }
    void add_crowding(Ranking& ranking) const;

    std::vector<Code> codes_;
    std::size_t classes_;
    std::size_t blocks_;
    std::vector<Lanes<std::uint8_t>> table_;
};

/// The bounds proven so far, by set. Threads may share it. It forgets when it is full.
class BoundMemo {
public:
    std::optional<Bound> find(Secrets secrets);
    /// Keeps the better of `bound` and what is known.
    void raise(Secrets secrets, Bound bound);

private:
    struct Hash : std::hash<Secrets> {
        using is_transparent = void;  // NOLINT(*-identifier-naming)
    };
    struct alignas(64) Shard {
        std::mutex mutex;
        boost::unordered_flat_map<std::u16string, Bound, Hash, std::equal_to<>> bounds;
        std::size_t bytes = 0;
    };

    Shard& shard_of(Secrets secrets);

    std::array<Shard, 64> shards_;
};

}  // namespace gameframe::mastermind
