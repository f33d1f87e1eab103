#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <gameframe/core/iboard.hpp>
#include <gameframe/core/turn.hpp>

namespace gameframe {

/// Lists of moves' texts, each kept once, since a game has far fewer of them than information sets.
class MoveLists {
public:
    /// The list's number, which is new if the list is.
    std::uint32_t number_of(const std::vector<std::string>& moves);
    const std::vector<std::string>& operator[](std::uint32_t number) const { return lists_[number]; }
    /// About how much memory they take.
    std::size_t bytes() const { return bytes_; }

private:
    std::vector<std::vector<std::string>> lists_;
    std::map<std::vector<std::string>, std::uint32_t> numbers_;
    std::size_t bytes_ = 0;
};

/// How likely each move is, for every seat of a game with secrets, wherever it has a choice.
class MixedStrategy {
public:
    struct InformationSet {
        InformationKey key;
        std::uint32_t moves;  ///< Its number among the move lists.
        std::uint32_t first;  ///< Where its probabilities start.
    };

    struct Table {
        std::vector<InformationSet> sets{};
        MoveLists moves{};
        std::vector<float> probabilities{};
        std::vector<std::string> labels{};  ///< What the first of the sets are, for people.
        bool whole = false;                 ///< No information set of the game is missing.
    };

    MixedStrategy() = default;
    /// @throws BadInput if a key is there twice.
    explicit MixedStrategy(Table table);

    const Table& table() const { return table_; }

    /// Each legal move of the seat on turn, whose information set is `key`, with its probability. Empty if
    /// the strategy lacks that set, or has other moves for it.
    std::vector<MixedMove> mix(const IBoard& board, InformationKey key) const;

private:
    Table table_;
    std::vector<std::uint32_t> by_key_;
};

/// One move of a mix that is not empty, by their probabilities.
IMove draw_from(const std::vector<MixedMove>& mix, Random& random);

/// Such as "check 67%, bet 33%": the likeliest first, and none that rounds to nothing.
std::string mix_in_words(const IBoard& board, std::vector<MixedMove> mix);

}  // namespace gameframe
