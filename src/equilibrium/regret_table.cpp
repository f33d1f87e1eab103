#include "equilibrium/regret_table.hpp"

#include <algorithm>

namespace gameframe::cfr {
namespace {

// In the table and the strategy together.
constexpr std::size_t table_bytes_a_set = 2 * sizeof(MixedStrategy::InformationSet) + sizeof(std::uint32_t);
constexpr std::size_t table_bytes_a_move = sizeof(MoveSums) + sizeof(float);
/// With more, the moves could outgrow their numbers.
constexpr std::size_t most_table_bytes = table_bytes_a_move << 32;

}  // namespace

RegretTable::RegretTable(Bytes memory, bool label)
    : memory_(std::min(memory.count(), most_table_bytes)),
      label_(label),
      sets_(memory_ / (table_bytes_a_set + 2 * table_bytes_a_move) + 2),
      slots_(sets_.size() * 5 / 4),
      sums_(memory_ / table_bytes_a_move + 1),
      bytes_(slots_.size() * sizeof(std::uint32_t)) {}

std::atomic<std::uint32_t>& RegretTable::slot_of(InformationKey key) const {
    for (std::size_t place =
             multiply_high(static_cast<std::uint64_t>(key), static_cast<std::uint32_t>(slots_.size()));
         ;) {
        const std::uint32_t held = slots_[place].load(std::memory_order_acquire);
        if (held == 0 || sets_[held - 1].key == key) return slots_[place];
        if (++place == slots_.size()) place = 0;
    }
}

std::span<MoveSums> RegretTable::sums_of(std::size_t set) const {
    return {&sums_[sets_[set].first], sets_[set + 1].first - sets_[set].first};
}

std::span<MoveSums> RegretTable::find(InformationKey key) const {
    // Another thread may have just filled an empty slot with another key.
    const std::uint32_t held = slot_of(key).load(std::memory_order_acquire);
    return held != 0 && sets_[held - 1].key == key ? sums_of(held - 1) : std::span<MoveSums>();
}

std::span<MoveSums> RegretTable::add(InformationKey key, const Moves& moves, const KeyMaker& maker,
                                     const IBoard& board) {
    if (full()) return {};
    const std::vector<std::string> texts = move_texts(moves);
    const std::scoped_lock lock(adding_);
    if (const std::span<MoveSums> known = find(key); !known.empty()) return known;
    bytes_ += table_bytes_a_set + moves.size() * table_bytes_a_move;
    if (bytes_ + 2 * move_lists_.bytes() > memory_) {
        full_ = true;
        return {};
    }
    if (label_ && labels_.size() < most_labels)
        bytes_ += bytes_of_label(labels_.emplace_back(label_of(maker, board)));

    const std::uint32_t set = size_++;
    sets_[set].key = key;
    sets_[set].moves = move_lists_.number_of(texts);
    sets_[set + 1].first = sets_[set].first + static_cast<std::uint32_t>(moves.size());
    slot_of(key).store(set + 1, std::memory_order_release);
    return sums_of(set);
}

MixedStrategy RegretTable::strategy() const {
    MixedStrategy::Table table{.moves = move_lists_};
    table.sets.reserve(size());
    table.probabilities.reserve(sets_[size()].first);
    std::vector<double> played;
    for (std::size_t set = 0; set < size(); ++set) {
        played.clear();
        for (const MoveSums& move : sums_of(set)) played.push_back(move.played.value());
        // Nothing was learnt of a set that has only been played evenly, and a search would do better there.
        if (std::ranges::min(played) == std::ranges::max(played)) continue;
        table.sets.push_back(
            {sets_[set].key, sets_[set].moves, static_cast<std::uint32_t>(table.probabilities.size())});
        append_shares(played, table.probabilities);
        if (set < labels_.size()) table.labels.push_back(labels_[set]);
    }
    return MixedStrategy(std::move(table));
}

}  // namespace gameframe::cfr
