#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <gameframe/core/ievaluator.hpp>

namespace gameframe {

/// Counts positions along a game and then along a search's current line, in constant time for each. A search
/// calls `push` after each move and `pop` as it returns, with one copy for each thread.
///
/// This is the form for a state with no `repetition_key`, and compiles to nothing. That includes BoardState,
/// whose board carries its own history and reports such draws in its outcome.
template <class State>
class Repetitions {
public:
    /// Starts at the board's position, which becomes the root, and knows all that came before it.
    explicit Repetitions(const IBoard& /*board*/) {}
    /// Starts at a position with no past.
    explicit Repetitions(const State& /*root*/) {}

    void push(const State& /*state*/) {}
    void pop() {}
    /// Pops back to the root.
    void rewind() {}

    /// How often the last position has stood, this time included.
    static constexpr int times_seen() { return 1; }
    /// Whether the rules end the game there as a draw. The state's own `outcome` comes first.
    static constexpr bool drawn() { return false; }
    /// Whether it is drawn, or stood before at the root or after it. Whoever could bring it round once can do
    /// so again, so a heuristic search may score it as a draw.
    static constexpr bool cycles() { return false; }
    /// How many plies below the root it last stood. Negative if it has not stood since before the root.
    static constexpr int last_seen_at() { return -1; }
    /// A hash of the positions that the rules would draw on one more visit. In a game without chance, nothing
    /// else in the past can change a result.
    static constexpr std::uint64_t hash_of_past() { return 0; }
};

template <HasRepetitionKey State>
class Repetitions<State> {
public:
    explicit Repetitions(const IBoard& board) {
        for (const Key& key : board_of<State>(board).position_history().keys()) push_key(key);
        root_ = last();
    }
    explicit Repetitions(const State& root) { push(root); }

    void push(const State& state) { push_key(state.repetition_key()); }

    void pop() {
        latest_[visits_.back().bucket] = visits_.back().next_in_bucket;
        visits_.pop_back();
    }

    void rewind() {
        while (last() > root_) pop();
    }

    int times_seen() const { return visits_.back().times; }
    bool drawn() const { return times_seen() >= repetitions_to_draw_of<State>(); }
    bool cycles() const { return visits_.back().previous >= root_ || drawn(); }
    int last_seen_at() const { return static_cast<int>(visits_.back().previous) - static_cast<int>(root_); }

    std::uint64_t hash_of_past() const {
        std::uint64_t hash = 0;
        for (const Visit& visit : visits_)
            if (visit.times == repetitions_to_draw_of<State>() - 1) hash += mix(hash_words(visit.key) + 1);
        return hash;
    }

private:
    using Key = RepetitionKey<State>;
    /// A visit's place in the line, from 1. No visit is 0.
    using Place = std::uint32_t;

    struct Visit {
        Key key;
        std::uint32_t bucket;
        Place next_in_bucket;
        Place previous;  // the last visit to the same position
        int times;
    };

    static constexpr std::size_t buckets = 2048;

    Place last() const { return static_cast<Place>(visits_.size()); }
    const Visit& at(Place place) const { return visits_[place - 1]; }

    void push_key(const Key& key) {
        const auto bucket = static_cast<std::uint32_t>(hash_words(key) % buckets);
        Place previous = latest_[bucket];
        while (previous != 0 && at(previous).key != key) previous = at(previous).next_in_bucket;
        visits_.push_back(
            {key, bucket, latest_[bucket], previous, previous == 0 ? 1 : at(previous).times + 1});
        latest_[bucket] = last();
    }

    std::vector<Visit> visits_;
    std::array<Place, buckets> latest_{};
    Place root_ = 1;
};

}  // namespace gameframe
