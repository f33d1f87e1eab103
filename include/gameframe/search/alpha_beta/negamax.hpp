#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <gameframe/search/alpha_beta/iworker.hpp>
#include <gameframe/search/alpha_beta/move_order.hpp>

namespace gameframe::alpha_beta {

/// One thread's principal variation search.
///
/// There are two sides: the root's seat ("ours"), and all the others as allies. A value is for the side on
/// turn, with chance counted as ours, and changes sign only where the side does. So a seat may move twice.
template <GameState State>
class Negamax final : public IWorker {
public:
    using Move = typename State::Move;

    Negamax(const IBoard& board, const IEvaluator* evaluator, TranspositionTable& table, int thread)
        : root_(state_of<State>(board)),
          evaluator_(evaluator, board),
          table_(&table),
          game_(board.traits()),
          helper_(thread != 0) {}

    void begin(const IBoard& board, std::uint64_t shuffle) override {
        root_ = state_of<State>(board);
        seat_ = root_.turn();
        shuffle_ = shuffle;
        refutations_.clear();
        for (const auto& frame : frames_) frame->killers = Refutations::no_killers;
    }

    Pass run(int depth, Window window, std::size_t first, Budget& budget,
             const std::atomic<bool>& called_off) override {
        while (frames_.size() < static_cast<std::size_t>(depth) + 3)
            frames_.push_back(std::make_unique<Frame>());
        Budget::Meter meter(budget);
        meter_ = &meter;
        called_off_ = &called_off;
        stopped_ = false;
        guesses_ = 0;
        frame_at(0).line.clear();
        const Choice best = choose(root_, true, depth, 0, window, first);
        meter_ = nullptr;
        return {best.value, !stopped_, guesses_ == 0, frame_at(0).line};
    }

private:
    /// What a ply needs, kept between nodes so that none allocates.
    struct Frame {
        MoveList<Move> moves;
        MoveQueue queue;
        Refutations::Killers killers = Refutations::no_killers;
        std::vector<std::size_t> line;  // last move first
    };

    struct Choice {
        int value = -infinity;
        std::size_t move = Entry::no_move;
    };

    bool is_chance(Seat seat) const { return HasChance<State> && seat == Seat::chance; }
    bool has_chance() const { return HasChance<State> && game_.chance; }
    Frame& frame_at(int ply) { return *frames_[static_cast<std::size_t>(ply)]; }

    /// The value of `state` for the side `ours` that moved there.
    int value_for(const State& state, bool ours, int depth, int ply, Window window) {
        if (!meter_->spend()) {
            stopped_ = true;
            return 0;
        }
        const int sign = ours ? 1 : -1;
        if (const auto outcome = state.outcome()) return sign * value_of(*outcome, seat_, ply, game_.scored);
        // A roll that is already called for is seen through, since it is hard to judge before it lands.
        if (depth + static_cast<int>(is_chance(state.turn())) <= 0) {
            ++guesses_;
            return sign * value_of(evaluator_(state, seat_), has_chance());
        }
        const bool next_ours = state.turn() == seat_ || is_chance(state.turn());
        const bool same = next_ours == ours;
        const int value = search(state, next_ours, depth, ply, same ? window : window.flipped());
        return same ? value : -value;
    }

    /// Searches an unfinished position through the table.
    [[gnu::noinline]] int search(const State& state, bool ours, int depth, int ply, Window window) {
        // No end comes sooner than the next ply, so a faster win elsewhere cannot be beaten here.
        const int soonest = win_now - ply - 1;
        if (window.alpha >= soonest) return soonest;
        if (window.beta <= -soonest) return -soonest;
        if (helper_ && called_off_->load(std::memory_order_relaxed)) {
            stopped_ = true;
            return 0;
        }

        std::uint64_t hash = 0;
        std::size_t first = Entry::no_move;
        if constexpr (Hashable<State>) {
            hash = salted_hash(state);
            if (const auto entry = table_->find(hash)) {
                if (const auto value = reuse(*entry, depth, ply, window)) return *value;
                first = entry->move;
            }
        }

        const std::uint64_t guesses_before = guesses_;
        const bool chance = is_chance(state.turn());
        const Choice best =
            chance ? average(state, depth, ply) : choose(state, ours, depth, ply, window, first);
        if (Hashable<State> && !stopped_) {
            const Bound bound = chance ? Bound::exact : bound_of(best.value, window);
            const auto move = static_cast<unsigned>(bound == Bound::upper ? first : best.move);
            const unsigned reach =
                guesses_ == guesses_before ? Entry::complete : static_cast<unsigned>(depth);
            table_->store(hash, {seen_from_deeper(best.value, ply), std::min(move, Entry::no_move) & 4095,
                                 reach & 2047, static_cast<unsigned>(bound) & 3, 0});
        }
        return best.value;
    }

    // Values depend on whose search it is, so each seat has its own entries.
    std::uint64_t salted_hash(const State& state) const { return hash_of(state) ^ seat_.index() << 56; }

    static Bound bound_of(int value, Window window) {
        if (value >= window.beta) return Bound::lower;
        return value > window.alpha ? Bound::exact : Bound::upper;
    }

    /// The entry's value, if it answers the question asked.
    std::optional<int> reuse(const Entry& entry, int depth, int ply, Window window) {
        const int value = seen_from_deeper(entry.value, -ply);
        const auto bound = static_cast<Bound>(entry.bound);
        const Bound needed = bound_of(value, window);
        // A value inside the window is searched again, to get its line; but a line ends at chance anyway.
        const bool answers = needed == Bound::exact ? bound == needed && has_chance()
                                                    : bound == needed || bound == Bound::exact;
        if (static_cast<int>(entry.depth) < depth || !answers) return std::nullopt;
        if (entry.depth != Entry::complete) ++guesses_;
        return value;
    }

    [[gnu::noinline]] Choice choose(const State& state, bool ours, int depth, int ply, Window window,
                                    std::size_t first) {
        Frame& frame = frame_at(ply);
        list_moves(state, frame.moves);
        const std::size_t count = frame.moves.size();
        const std::size_t unranked = first != Entry::no_move && first < count ? 1 : 0;
        Choice best;
        for (std::size_t tried = 0; tried < count; ++tried) {
            if (tried == unranked) rank_moves(state, ours, ply, unranked == 1 ? first : count);
            const std::size_t index = tried < unranked ? first : frame.queue.next(depth > 1);
            const int value = try_move(state, frame.moves[index], ours, depth, ply, window, tried > 0);
            if (stopped_) break;
            if (value <= best.value) continue;
            best = {value, index};
            if (value <= window.alpha) continue;
            if (window.beta - window.alpha > 1 || ply == 0) {
                frame.line = frame_at(ply + 1).line;
                frame.line.push_back(index);
            }
            if (value >= window.beta) {
                refutations_.record(tag_of(frame.moves[index], index), depth, ours, frame.killers);
                break;
            }
            window.alpha = value;
        }
        return best;
    }

    /// With `scout`, it first asks only whether the move beats alpha, which is cheaper and usually enough.
    int try_move(const State& state, const Move& move, bool ours, int depth, int ply, Window window,
                 bool scout) {
        const State child = after(state, move);
        if constexpr (Hashable<State>)
            if (depth > 1) table_->prefetch(salted_hash(child));
        scout = scout && depth > 1 && !has_chance() && window.beta - window.alpha > 1;
        for (;; scout = false) {
            frame_at(ply + 1).line.clear();
            const int value = value_for(child, ours, depth - 1, ply + 1,
                                        scout ? Window{window.alpha, window.alpha + 1} : window);
            if (!scout || value <= window.alpha || value >= window.beta || stopped_) return value;
        }
    }

    void rank_moves(const State& state, bool ours, int ply, std::size_t except) {
        Frame& frame = frame_at(ply);
        frame.queue.clear();
        const bool shuffled = ply == 0 || (helper_ && ply < 3);
        for (std::size_t index = 0; index < frame.moves.size(); ++index) {
            if (index == except) continue;
            int priority = 0;
            if constexpr (HasPriority<State>) priority = state.priority(frame.moves[index]);
            const MoveTag tag = tag_of(frame.moves[index], index);
            frame.queue.add(
                index, shuffled ? Refutations::rank(helper_ ? 0 : priority, mix(shuffle_ + index) & 0xffff)
                                : refutations_.rank(tag, priority, ours, frame.killers));
        }
    }

    /// The weighted mean over chance's moves.
    Choice average([[maybe_unused]] const State& state, [[maybe_unused]] int depth,
                   [[maybe_unused]] int ply) {
        std::int64_t sum = 0;
        std::int64_t total = 0;
        if constexpr (HasChance<State>) {
            Frame& frame = frame_at(ply);
            list_moves(state, frame.moves);
            for (std::size_t index = 0; index < frame.moves.size() && !stopped_; ++index) {
                const std::int64_t weight = state.chance_weight(frame.moves[index]);
                sum += weight * value_for(after(state, frame.moves[index]), true, depth - 1, ply + 1, {});
                total += weight;
            }
        }
        return {static_cast<int>(sum / std::max<std::int64_t>(total, 1))};
    }

    State root_;
    StateEvaluator<State> evaluator_;
    TranspositionTable* table_;
    Traits game_;
    bool helper_;
    Seat seat_;
    std::uint64_t shuffle_ = 0;
    Refutations refutations_;
    std::vector<std::unique_ptr<Frame>> frames_;

    Budget::Meter* meter_ = nullptr;
    const std::atomic<bool>* called_off_ = nullptr;
    bool stopped_ = false;
    std::uint64_t guesses_ = 0;  // how often a value was the evaluator's, and not the rules'
};

template <GameState State>
std::unique_ptr<IWorker> make_worker(const IBoard& board, const IEvaluator* evaluator,
                                     TranspositionTable& table, int thread) {
    return std::make_unique<Negamax<State>>(board, evaluator, table, thread);
}

// Each ply keeps a state on the stack, so large states cannot go as deep.
template <GameState State>
inline constexpr Workers workers_for{
    make_worker<State>, Hashable<State>,
    static_cast<int>(std::clamp<std::size_t>((1 << 20) / sizeof(State), 8, deepest))};

}  // namespace gameframe::alpha_beta
