#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <gameframe/search/alpha_beta/move_order.hpp>
#include <gameframe/search/alpha_beta/viewpoint.hpp>
#include <gameframe/search/repetitions.hpp>

namespace gameframe::alpha_beta {

/// What a game says of a move before it is played.
struct MoveHints {
    std::uint32_t hash = 0;
    int priority = 0;
    bool forcing = false;
};

/// Where a move led.
struct Arrival {
    std::uint32_t move = 0;  ///< The move's hash.
    bool ours = true;        ///< Whether the root's side is on turn.
    bool over = false;
    Merit result = 0;  ///< If it is over, for the root's side.
};

/// The states along a search's current line, by ply. It is all that the selective search knows of a game, so
/// that search is compiled once, and not in every module.
class IStateStack {
public:
    virtual ~IStateStack() = default;

    virtual bool has_forcing_moves() const = 0;

    /// Puts the board's position at ply 0, and returns `Repetitions::hash_of_past`.
    virtual std::uint64_t begin(const IBoard& board, const Scale& scale) = 0;
    /// Lists the moves at `ply`, and counts them.
    virtual std::size_t list(int ply, bool only_forcing) = 0;
    /// Fills in one element for each move listed.
    virtual void hint(int ply, bool only_forcing, std::span<MoveHints> out) = 0;
    /// Plays a listed move, which gives the state at the next ply.
    virtual Arrival play(int ply, std::size_t index) = 0;
    /// Whether the state is drawn by repetition, or closes a cycle. Ask it before searching on from there.
    virtual bool repeats(int ply) = 0;
    virtual std::uint64_t hash(int ply) const = 0;
    /// The evaluator's score for the root's side.
    virtual int evaluate(int ply) = 0;
};

template <GameState State>
class StateStack final : public IStateStack {
public:
    StateStack(const IBoard& board, const IEvaluator* evaluator)
        : evaluator_(evaluator, board), repetitions_(board) {
        add_frame(state_of<State>(board));
    }

    bool has_forcing_moves() const override { return HasForcingMoves<State>; }

    std::uint64_t begin(const IBoard& board, const Scale& scale) override {
        at(0).state = state_of<State>(board);
        view_ = Viewpoint<State>(at(0).state, scale);
        repetitions_ = Repetitions<State>(board);
        counted_ = 0;
        return repetitions_.hash_of_past();
    }

    std::size_t list(int ply, bool only_forcing) override {
        Frame& frame = at(ply);
        if (frames_.back().get() == &frame) add_frame(frame.state);
        if (only_forcing)
            list_forcing(frame.state, frame.moves);
        else
            list_moves(frame.state, frame.moves);
        return frame.moves.size();
    }

    void hint(int ply, bool only_forcing, std::span<MoveHints> out) override {
        const Frame& frame = at(ply);
        for (std::size_t index = 0; index < out.size(); ++index) {
            out[index] = {hash_of_move(frame.moves[index], index), 0, only_forcing};
            if constexpr (HasPriority<State>) out[index].priority = frame.state.priority(frame.moves[index]);
        }
        if constexpr (HasForcingMoves<State>) {
            if (only_forcing) return;
            MoveList<Move>& forcing = at(ply + 1).moves;
            list_forcing(frame.state, forcing);
            for (const Move& move : forcing)
                if (const auto found = std::ranges::find(frame.moves, move); found != frame.moves.end())
                    out[static_cast<std::size_t>(found - frame.moves.begin())].forcing = true;
        }
    }

    Arrival play(int ply, std::size_t index) override {
        const Frame& frame = at(ply);
        State& next = at(ply + 1).state;
        next = after(frame.state, frame.moves[index]);
        const std::uint32_t move = hash_of_move(frame.moves[index], index);
        if (const auto outcome = outcome_of(next)) return {move, true, true, view_.of(*outcome, ply + 1)};
        return {move, view_.is_ours(next.turn())};
    }

    bool repeats([[maybe_unused]] int ply) override {
        if constexpr (HasRepetitionKey<State>) {
            for (; counted_ >= ply; --counted_) repetitions_.pop();
            repetitions_.push(at(++counted_).state);
        }
        return repetitions_.cycles();
    }

    std::uint64_t hash([[maybe_unused]] int ply) const override {
        if constexpr (Hashable<State>)
            return hash_of(at(ply).state);
        else
            return 0;
    }

    int evaluate(int ply) override { return evaluator_(at(ply).state, view_.seat()).value(); }

private:
    using Move = typename State::Move;

    struct Frame {
        explicit Frame(const State& any) : state(any) {}

        State state;
        MoveList<Move> moves;
    };

    static void list_forcing([[maybe_unused]] const State& state, MoveList<Move>& out) {
        out.clear();
        if constexpr (HasForcingMoves<State>) state.forcing_moves(out);
    }

    Frame& at(int ply) const { return *frames_[static_cast<std::size_t>(ply)]; }
    [[gnu::noinline]] void add_frame(const State& any) { frames_.push_back(std::make_unique<Frame>(any)); }

    StateEvaluator<State> evaluator_;
    Viewpoint<State> view_;
    Repetitions<State> repetitions_;
    int counted_ = 0;  // the last ply that `repetitions_` holds
    std::vector<std::unique_ptr<Frame>> frames_;
};

template <GameState State>
std::unique_ptr<IStateStack> make_stack(const IBoard& board, const IEvaluator* evaluator) {
    return std::make_unique<StateStack<State>>(board, evaluator);
}

}  // namespace gameframe::alpha_beta
