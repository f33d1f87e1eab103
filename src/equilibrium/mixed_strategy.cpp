#include <algorithm>
#include <cmath>
#include <numeric>

#include <gameframe/core/information_set.hpp>
#include <gameframe/equilibrium/mixed_strategy.hpp>

namespace gameframe {

std::uint32_t MoveLists::number_of(const std::vector<std::string>& moves) {
    const auto [place, fresh] = numbers_.try_emplace(moves, static_cast<std::uint32_t>(lists_.size()));
    if (fresh) {
        lists_.push_back(moves);
        bytes_ += 160 + 2 * moves.size() * sizeof(std::string);
    }
    return place->second;
}

MixedStrategy::MixedStrategy(Table table) : table_(std::move(table)), by_key_(table_.sets.size()) {
    const auto key_of = [this](std::uint32_t set) { return table_.sets[set].key; };
    std::iota(by_key_.begin(), by_key_.end(), 0U);
    std::ranges::sort(by_key_, {}, key_of);
    if (const auto twice = std::ranges::adjacent_find(by_key_, {}, key_of); twice != by_key_.end())
        throw BadInput("the key " + to_string(key_of(*twice)) + " is there twice; keep one of its lines");
}

std::vector<MixedMove> MixedStrategy::mix(const IBoard& board, InformationKey key) const {
    const Moves legal = board.moves();
    if (legal.size() == 1) return {{legal.front(), 1}};
    const auto found = std::ranges::lower_bound(by_key_, key, {},
                                                [this](std::uint32_t set) { return table_.sets[set].key; });
    if (found == by_key_.end() || table_.sets[*found].key != key) return {};

    const InformationSet& set = table_.sets[*found];
    const std::vector<std::string>& texts = table_.moves[set.moves];
    if (texts.size() != legal.size()) return {};
    std::vector<MixedMove> moves;
    for (const IMove& move : legal) {
        const auto text = std::ranges::find(texts, move.text());
        if (text == texts.end()) return {};
        moves.push_back(
            {move, table_.probabilities[set.first + static_cast<std::size_t>(text - texts.begin())]});
    }
    return moves;
}

IMove draw_from(const std::vector<MixedMove>& mix, Random& random) {
    double left = random.fraction();
    for (const auto& [move, probability] : mix) {
        left -= probability;
        if (left < 0) return move;
    }
    return std::ranges::max_element(mix, {}, &MixedMove::probability)->move;  // rounding left a gap
}

std::string mix_in_words(const IBoard& board, std::vector<MixedMove> mix) {
    std::vector<std::string> parts;
    while (!mix.empty()) {
        const auto likeliest = std::ranges::max_element(mix, {}, &MixedMove::probability);
        if (const long percent = std::lround(100 * likeliest->probability); percent > 0)
            parts.push_back(board.notation_of(likeliest->move) + ' ' + std::to_string(percent) + '%');
        mix.erase(likeliest);
    }
    return joined(parts, ", ");
}

}  // namespace gameframe
