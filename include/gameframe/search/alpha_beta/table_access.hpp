#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include <gameframe/search/alpha_beta/iworker.hpp>

namespace gameframe::alpha_beta {

/// One worker's use of the shared table: which entries are its search's, and how merits fit into them.
/// `scored` is an argument so that it is a constant wherever the state's type tells.
class TableAccess {
public:
    explicit TableAccess(TranspositionTable& table) : table_(&table) {}

    /// Values depend on whose search it is and on its luck, so each has its own entries. `context` stands for
    /// whatever else they depend on.
    void begin(const Scale& scale, Seat seat, std::uint64_t context) {
        scale_ = scale;
        salt_ = (seat.index() + max_seats * static_cast<std::uint64_t>(scale.luck())) << 56 ^ context;
    }

    void prefetch(std::uint64_t hash) const { table_->prefetch(hash ^ salt_); }
    std::optional<Entry> find(std::uint64_t hash) const { return table_->find(hash ^ salt_); }

    Merit value_of(const Entry& entry, int ply, bool scored) const {
        return scored ? scale_.unpack(entry.value) : seen_from_deeper(entry.value, -ply);
    }

    [[gnu::always_inline]] void store(std::uint64_t hash, Choice choice, Bound bound, int depth, int ply,
                                      bool scored) {
        const auto plies = static_cast<unsigned>(depth);
        const std::optional<int> value = scored ? scale_.pack(choice.value, plies == Entry::complete)
                                                : static_cast<int>(seen_from_deeper(choice.value, ply));
        const auto move = static_cast<unsigned>(std::min<std::size_t>(choice.move, Entry::no_move));
        if (value)
            table_->store(hash ^ salt_,
                          {*value, move & 4095, plies & 2047, static_cast<unsigned>(bound) & 3, 0});
    }

private:
    TranspositionTable* table_;
    Scale scale_;
    std::uint64_t salt_ = 0;
};

}  // namespace gameframe::alpha_beta
