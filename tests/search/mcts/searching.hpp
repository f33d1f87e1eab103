#pragma once

#include <cstdint>
#include <string>

#include <gameframe/search/mcts/mcts.hpp>

namespace gameframe::test {

template <class State>
auto board_at(const State& state) {
    return make_board<AbstractBoard<State>>(state);
}

inline Analysis search(ISearcher& searcher, const IBoard& board, const Limits& limits,
                       std::uint64_t seed = 1) {
    Random random{Seed(seed)};
    return searcher.search(board, {limits}, random);
}

/// What a new searcher makes of `state`.
template <class State>
Analysis search(const State& state, const Limits& limits,
                const SearchSettings& settings = {.memory = megabytes(1)}) {
    const auto board = board_at(state);
    MctsSearcher<State> searcher(board, settings);
    return search(searcher, board, limits);
}

inline std::string choice(const Analysis& analysis) { return analysis.line.at(0).text(); }

template <class State>
MoveList<typename State::Move> moves_of(const State& state) {
    MoveList<typename State::Move> moves;
    state.moves(moves);
    return moves;
}

template <class State>
State after_choice(const State& state, const Analysis& analysis) {
    return after(state, analysis.line.at(0).as<typename State::Move>());
}

template <class State>
bool playable(const State& state) {
    return !state.outcome() && state.turn().is_player();
}

/// Take 1 to `most` stones; the last one wins. The mover loses just when `most` + 1 divides the stones.
struct Heap {
    int stones = 21;
    int most = 3;
    Seat mover{0};

    struct Move {
        int count;
        void apply(Heap& game) const {
            game.stones -= count;
            game.mover = opponent(game.mover);
        }
        std::string text() const { return std::to_string(count); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }
    void moves(MoveList<Move>& out) const {
        for (int count = 1; count <= std::min(most, stones); ++count) out.push_back({count});
    }
    std::optional<Outcome> outcome() const {
        return stones > 0 ? std::nullopt : std::optional(Outcome::loss(mover));
    }
    std::uint64_t key() const { return 2 * static_cast<std::uint64_t>(stones) + mover.index(); }
};

}  // namespace gameframe::test
