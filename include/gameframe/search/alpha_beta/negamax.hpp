#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <gameframe/search/alpha_beta/iworker.hpp>
#include <gameframe/search/alpha_beta/move_order.hpp>
#include <gameframe/search/alpha_beta/table_access.hpp>
#include <gameframe/search/alpha_beta/viewpoint.hpp>
#include <gameframe/search/repetitions.hpp>

namespace gameframe::alpha_beta {

/// One thread's exact principal variation search. A value is for the side on turn, and changes sign only
/// where the side does. So a seat may move twice.
template <GameState State>
class Negamax final : public IWorker {
public:
    using Move = typename State::Move;

    Negamax(const IBoard& board, const IEvaluator* evaluator, TranspositionTable& table, int thread)
        : root_(state_of<State>(board)),
          evaluator_(evaluator, board),
          repetitions_(board),
          table_(table),
          helper_(thread != 0) {}

    void begin(const IBoard& board, const Scale& scale, std::uint64_t shuffle) override {
        root_ = state_of<State>(board);
        view_ = Viewpoint<State>(root_, scale);
        repetitions_ = Repetitions<State>(board);
        table_.begin(scale, root_.turn(), repetitions_.hash_of_past());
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

    /// With chance, a position's odds depend on how often each other has stood, which no key holds.
    static constexpr bool keeps_values = !(HasChance<State> && HasRepetitionKey<State>);

    Frame& frame_at(int ply) { return *frames_[static_cast<std::size_t>(ply)]; }

    /// The value of `state` for the side `ours` that moved there.
    Merit value_for(const State& state, bool ours, int depth, int ply, Window window) {
        if (!meter_->spend()) {
            stopped_ = true;
            return 0;
        }
        if (const auto outcome = outcome_of(state)) return (ours ? 1 : -1) * view_.of(*outcome, ply);
        if constexpr (HasRepetitionKey<State>) {
            repetitions_.push(state);
            const Merit value = repeats() ? 0 : unfinished_value(state, ours, depth, ply, window);
            repetitions_.pop();
            return value;
        } else {
            return unfinished_value(state, ours, depth, ply, window);
        }
    }

    /// Whether the line ends in a draw. Without chance, whoever brought a position round can do so again.
    bool repeats() {
        if (!(HasChance<State> ? repetitions_.drawn() : repetitions_.cycles())) return false;
        if (const int ply = repetitions_.last_seen_at(); ply >= 0)
            earliest_repeated_ = std::min(earliest_repeated_, ply);
        return true;
    }

    /// Whether a position at the horizon gets one more ply. A roll that is already called for does, since it
    /// is hard to judge before it lands. A lone side gains more from a further move of its own, at a fraction
    /// of the cost, and its model knows the positions after such a move best.
    bool sees_through(Seat turn) const {
        if (!view_.plays_alone()) return view_.is_chance(turn);
        return evaluator_.knows_leads() && view_.averages() && !view_.is_chance(turn);
    }

    [[gnu::always_inline]] Merit unfinished_value(const State& state, bool ours, int depth, int ply,
                                                  Window window) {
        if (depth + static_cast<int>(sees_through(state.turn())) <= 0) {
            ++guesses_;
            return (ours ? 1 : -1) * (evaluator_.knows_leads()
                                          ? Scale::of_lead(evaluator_.output(state, view_.seat()))
                                          : view_.of(evaluator_(state, view_.seat())));
        }
        const bool next_ours = view_.is_ours(state.turn());
        const bool same = next_ours == ours;
        const Merit value = search(state, next_ours, depth, ply, same ? window : window.flipped());
        return same ? value : -value;
    }

    /// Searches an unfinished position through the table.
    [[gnu::noinline]] Merit search(const State& state, bool ours, int depth, int ply, Window window) {
        // No end comes sooner than the next ply, so a faster win elsewhere cannot be beaten here.
        const Merit soonest = view_.scored() ? infinity : win_now - ply - 1;
        if (window.alpha >= soonest) return soonest;
        if (window.beta <= -soonest) return -soonest;
        if (helper_ && called_off_->load(std::memory_order_relaxed)) {
            stopped_ = true;
            return 0;
        }

        std::uint64_t hash = 0;
        std::size_t first = Entry::no_move;
        if constexpr (Hashable<State>) {
            hash = hash_of(state);
            if (const auto entry = table_.find(hash)) {
                if (const auto value = reuse(*entry, depth, ply, window)) return *value;
                first = entry->move;
            }
        }

        const std::uint64_t guesses_before = guesses_;
        const int earliest_before = HasRepetitionKey<State> ? std::exchange(earliest_repeated_, ply) : 0;
        const bool chance = view_.averages() && view_.is_chance(state.turn());
        const Choice best =
            chance ? average(state, depth, ply) : choose(state, ours, depth, ply, window, first);
        if (Hashable<State> && !stopped_) {
            const Bound bound = chance ? Bound::exact : window.bound_of(best.value);
            int worth = guesses_ == guesses_before ? int{Entry::complete} : depth;
            // A value that rests on the way here holds for no other, so only its move is of use.
            if (HasRepetitionKey<State> && earliest_repeated_ < ply) worth = 0;
            table_.store(hash, {best.value, bound == Bound::upper ? first : best.move}, bound, worth, ply,
                         view_.scored());
        }
        if constexpr (HasRepetitionKey<State>)
            earliest_repeated_ = std::min(earliest_repeated_, earliest_before);
        return best.value;
    }

    /// The entry's value, if it answers the question asked.
    std::optional<Merit> reuse(const Entry& entry, int depth, int ply, Window window) {
        const Merit value = table_.value_of(entry, ply, view_.scored());
        // A value inside the window is searched again, to get its line; but a line ends at chance anyway.
        const bool answers = window.is_settled_by(value, static_cast<Bound>(entry.bound)) ||
                             (view_.averages() && static_cast<Bound>(entry.bound) == Bound::exact);
        if (!keeps_values || static_cast<int>(entry.depth) < depth || !answers) return std::nullopt;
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
            const Merit value = try_move(state, frame.moves[index], ours, depth, ply, window, tried > 0);
            if (stopped_) break;
            if (value <= best.value) continue;
            best = {value, index};
            if (value <= window.alpha) continue;
            if (window.is_open() || ply == 0) {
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
    Merit try_move(const State& state, const Move& move, bool ours, int depth, int ply, Window window,
                   bool scout) {
        const State child = after(state, move);
        if constexpr (Hashable<State>)
            if (depth > 1) table_.prefetch(hash_of(child));
        scout = scout && depth > 1 && !view_.averages() && window.is_open();
        for (;; scout = false) {
            frame_at(ply + 1).line.clear();
            const Merit value = value_for(child, ours, depth - 1, ply + 1,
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
            if constexpr (HasPriority<State>)
                if (!view_.is_chance(state.turn())) priority = state.priority(frame.moves[index]);
            const MoveTag tag = tag_of(frame.moves[index], index);
            frame.queue.add(
                index, shuffled ? Refutations::rank(helper_ ? 0 : priority, mix(shuffle_ + index) & 0xffff)
                                : refutations_.rank(tag, priority, ours, frame.killers));
        }
    }

    /// The Expectation over chance's moves. For a lone side, a move that is far less likely than another is
    /// searched a turn less deeply, which leaves more of the budget for what will probably happen.
    Choice average([[maybe_unused]] const State& state, [[maybe_unused]] int depth,
                   [[maybe_unused]] int ply) {
        Expectation expectation(!view_.scored());
        if constexpr (HasChance<State>) {
            MoveList<Move>& moves = frame_at(ply).moves;
            list_moves(state, moves);
            int unlikely = 0;
            if (view_.plays_alone())
                for (const Move& move : moves) unlikely = std::max(unlikely, state.chance_weight(move) / 4);
            for (std::size_t index = 0; index < moves.size() && !stopped_; ++index) {
                const int weight = state.chance_weight(moves[index]);
                const int left = depth - (weight <= unlikely ? 3 : 1);
                expectation.add(value_for(after(state, moves[index]), true, left, ply + 1, {}), weight);
            }
        }
        return {expectation.merit()};
    }

    State root_;
    StateEvaluator<State> evaluator_;
    Repetitions<State> repetitions_;
    TableAccess table_;
    bool helper_;
    Viewpoint<State> view_;
    std::uint64_t shuffle_ = 0;
    Refutations refutations_;
    std::vector<std::unique_ptr<Frame>> frames_;

    Budget::Meter* meter_ = nullptr;
    const std::atomic<bool>* called_off_ = nullptr;
    bool stopped_ = false;
    std::uint64_t guesses_ = 0;  // how often a value was the evaluator's, and not the rules'
    int earliest_repeated_ = 0;  // the first ply whose position has come round again below this node
};

}  // namespace gameframe::alpha_beta
