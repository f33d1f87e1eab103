#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <gameframe/core/state_hooks.hpp>
#include <gameframe/support/shared_stack.hpp>

namespace gameframe::detail {

/// The positions that a board has been in. A game without a `repetition_key` keeps none.
template <class State>
class PositionHistory {
public:
    void restart(const State& /*start*/) {}
    void push(const State& /*state*/) {}
    void pop() {}
    static constexpr int times_seen() { return 1; }
};

template <HasRepetitionKey State>
class PositionHistory<State> {
public:
    using Key = RepetitionKey<State>;

    void restart(const State& start) {
        visits_.clear();
        push(start);
    }

    void push(const State& state) {
        Visit visit{state.repetition_key(), 0, 1};
        visit.hash = hash_words(visit.key);
        visits_.for_each([&visit](const Visit& earlier) {
            if (earlier.hash == visit.hash && earlier.key == visit.key) ++visit.times;
        });
        visits_.push(visit);
    }

    void pop() { visits_.pop(); }

    /// How often the last position has stood, this time included.
    int times_seen() const { return visits_.top().times; }

    /// From the first position to the last.
    std::vector<Key> keys() const {
        std::vector<Key> all;
        visits_.for_each([&all](const Visit& visit) { all.push_back(visit.key); });
        std::reverse(all.begin(), all.end());
        return all;
    }

private:
    struct Visit {
        Key key;
        std::uint64_t hash;
        int times;
    };

    SharedStack<Visit> visits_;
};

}  // namespace gameframe::detail
