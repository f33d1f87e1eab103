#pragma once

// All that a game's module compiles for retrograde analysis: a way to step from a state to the next ones.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

#include <gameframe/search/board_state.hpp>

namespace gameframe::solver {

/// Hears where each move leads, in the game's order. `weight` is that of a chance move, and otherwise 1.
class ISuccessors {
public:
    virtual ~ISuccessors() = default;

    virtual void add_ending(const Outcome& outcome, int weight) = 0;
    /// Returns the memory in which the caller builds the state.
    virtual void* add_state(Seat turn, const std::uint64_t* words, int weight) = 0;
};

/// A game's rules, for code that does not know the type of its state. Empty if the game cannot be walked.
struct Stepper {
    /// Adds the state on `board`, whose game is not over.
    void (*start)(const IBoard& board, ISuccessors& out) = nullptr;
    void (*expand)(const void* state, ISuccessors& out) = nullptr;
    void (*destroy)(void* state) = nullptr;  ///< Null if the state is plain data.
    std::size_t state_size = 0;
    /// A state's words are its `repetition_key` and then its `key`. It may lack either.
    std::size_t repetition_words = 0;
    std::size_t key_words = 0;
};

template <class State>
struct Steps {
    static constexpr std::size_t word_size = sizeof(std::uint64_t);

    static constexpr std::size_t repetition_words() {
        if constexpr (HasRepetitionKey<State>) return sizeof(RepetitionKey<State>) / word_size;
        return 0;
    }
    static constexpr std::size_t key_words() {
        if constexpr (HasKey<State>) return sizeof(std::declval<const State&>().key()) / word_size;
        return 0;
    }

    static void add(State&& state, int weight, ISuccessors& out) {
        std::uint64_t words[repetition_words() + key_words() + 1]{};
        if constexpr (HasRepetitionKey<State>) {
            const auto key = state.repetition_key();
            std::memcpy(words, &key, sizeof(key));
        }
        if constexpr (HasKey<State>) {
            const auto key = state.key();
            std::memcpy(words + repetition_words(), &key, sizeof(key));
        }
        void* const memory = out.add_state(state.turn(), words, weight);
        ::new (memory) State(std::move(state));
    }

    static void start(const IBoard& board, ISuccessors& out) { add(state_of<State>(board), 1, out); }

    static void expand(const void* from, ISuccessors& out) {
        const State& state = *static_cast<const State*>(from);
        MoveList<typename State::Move> moves;
        list_moves(state, moves);
        for (const auto& move : moves) {
            int weight = 1;
            if constexpr (HasChance<State>)
                if (state.turn() == Seat::chance) weight = state.chance_weight(move);
            State next = after(state, move);
            if (const auto outcome = outcome_of(next))
                out.add_ending(*outcome, weight);
            else
                add(std::move(next), weight, out);
        }
    }

    static void destroy(void* state) { static_cast<State*>(state)->~State(); }
};

template <GameState State>
constexpr Stepper stepper_for() {
    // With no key the positions form a tree, which is worth walking only where no proof can be had.
    constexpr bool as_tree = !HasRepetitionKey<State> && (HasChance<State> || HasSeats<State>);
    Stepper stepper;
    if constexpr (std::is_same_v<State, BoardState> ||
                  (!HasHiddenInformation<State> && (HasKey<State> || as_tree))) {
        using Of = Steps<State>;
        stepper = {Of::start, Of::expand, nullptr, sizeof(State), Of::repetition_words(), Of::key_words()};
        if constexpr (!std::is_trivially_destructible_v<State>) stepper.destroy = Of::destroy;
    }
    return stepper;
}

}  // namespace gameframe::solver
