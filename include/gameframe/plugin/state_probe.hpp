#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <gameframe/search/board_state.hpp>
#include <gameframe/search/solver/hints.hpp>
#include <gameframe/support/object_bytes.hpp>

namespace gameframe {

/// What the conformance check needs to know of a state, and IBoard does not tell. Only this little is
/// compiled into each module; the check itself is not.
class IStateProbe {
public:
    virtual ~IStateProbe() = default;

    /// The names of the optional hooks that the state has, with spaces between them.
    virtual std::string hooks() const = 0;
    /// Empty if the state has no key.
    virtual std::vector<std::uint64_t> key(const IBoard& board) const = 0;
    virtual std::optional<std::uint64_t> hash(const IBoard& board) const = 0;
    /// Those of an unfinished position; none if the state lacks the hook.
    virtual Moves forcing_moves(const IBoard& board) const = 0;
    virtual std::optional<int> max_margin() const = 0;
    /// What the `bounds` hint says of an unfinished position.
    virtual Bounds bounds(const IBoard& board) const = 0;
    /// False if the states have `==`, and it tells them apart.
    virtual bool may_be_equal(const IBoard& one, const IBoard& other) const = 0;
    /// In a game with secrets or repetition, a copy with the state alone, and not the moves that led there.
    virtual std::unique_ptr<IBoard> without_history(const IBoard& board) const = 0;
    /// The state as it lies in memory if it has secrets and is plain data, and otherwise its position text.
    virtual std::string bytes(const IBoard& board) const = 0;
};

template <GameState State>
class StateProbe final : public IStateProbe {
public:
    [[gnu::cold]] std::string hooks() const override {
        std::string names;
        if constexpr (std::is_same_v<State, BoardState>) return names;
        if constexpr (HasSecretMoves<State>) names += " move_seen_by";
        if constexpr (HasPossibleDeals<State>) names += " possible_deals";
        if constexpr (HasUndo<State>) names += " undo";
        if constexpr (HasKey<State>) names += " key";
        if constexpr (HasHash<State>) names += " hash";
        if constexpr (HasRepetitionKey<State>) names += " repetition_key";
        if constexpr (HasForcingMoves<State>) names += " forcing_moves";
        if constexpr (HasEncoding<State>) names += " encode_position";
        if constexpr (HasPriority<State>) names += " priority";
        if constexpr (HasRandomMove<State>) names += " random_move";
        if constexpr (HasWhyIllegal<State>) names += " why_illegal";
        if constexpr (HasStandIn<State>) names += " for_solver";
        if constexpr (HasBounds<StandIn<State>>) names += " bounds";
        if constexpr (HasMovesWorthTrying<StandIn<State>>) names += " moves_worth_trying";
        if constexpr (HasPromise<StandIn<State>>) names += " promise";
        if constexpr (HasCanonicalKey<StandIn<State>>) names += " canonical_key";
        if constexpr (HasIndex<StandIn<State>>) names += " index";
        return names;
    }

    std::vector<std::uint64_t> key([[maybe_unused]] const IBoard& board) const override {
        if constexpr (HasKey<State>)
            return key_words(board_of<State>(board).state().key());
        else
            return {};
    }

    Moves forcing_moves([[maybe_unused]] const IBoard& board) const override {
        if constexpr (HasForcingMoves<State>) {
            MoveList<typename State::Move> forcing;
            board_of<State>(board).state().forcing_moves(forcing);
            return Moves(forcing.begin(), forcing.end());
        } else {
            return {};
        }
    }

    std::optional<std::uint64_t> hash([[maybe_unused]] const IBoard& board) const override {
        if constexpr (HasHash<State>)
            return board_of<State>(board).state().hash();
        else
            return std::nullopt;
    }

    std::optional<int> max_margin() const override {
        if constexpr (HasMargin<State>)
            return State::max_margin;
        else
            return std::nullopt;
    }

    Bounds bounds([[maybe_unused]] const IBoard& board) const override {
        if constexpr (HasBounds<StandIn<State>>)
            return stand_in_for(board_of<State>(board).state()).bounds();
        else
            return {};
    }

    bool may_be_equal([[maybe_unused]] const IBoard& one,
                      [[maybe_unused]] const IBoard& other) const override {
        if constexpr (std::equality_comparable<State>)
            return board_of<State>(one).state() == board_of<State>(other).state();
        else
            return true;
    }

    std::unique_ptr<IBoard> without_history(const IBoard& board) const override {
        std::unique_ptr<IBoard> copy = board.clone();
        if constexpr (has_secrets || HasRepetitionKey<State>)
            static_cast<AbstractBoard<State>&>(*copy).set_state(board_of<State>(board).state());
        return copy;
    }

    std::string bytes(const IBoard& board) const override {
        if constexpr (!has_secrets || !std::is_trivially_copyable_v<State>) {
            return without_history(board)->position();
        } else if constexpr (HasPlainBytes<State>) {
            const auto words = words_of(board_of<State>(board).state());
            return {reinterpret_cast<const char*>(words.data()), sizeof(words)};
        } else {
            return {reinterpret_cast<const char*>(&board_of<State>(board).state()), sizeof(State)};
        }
    }

private:
    // Only the tests of secrets need these last two, so other games compile next to nothing for them.
    static constexpr bool has_secrets = HasHiddenInformation<State> && !std::is_same_v<State, BoardState>;
};

template <class Board>
const IStateProbe& state_probe() {
    static const StateProbe<typename SearchState<Board>::Type> probe;
    return probe;
}

}  // namespace gameframe
