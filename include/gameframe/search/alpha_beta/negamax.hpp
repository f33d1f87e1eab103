#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include <gameframe/search/alpha_beta/iworker.hpp>
#include <gameframe/search/alpha_beta/move_order.hpp>

namespace gameframe::alpha_beta {

/// One thread's principal variation search.
///
/// There are two sides: the root's seat with its partners ("ours"), and all the others as allies. A value is
/// for the side on turn, and changes sign only where the side does. So a seat may move twice.
template <GameState State>
class Negamax final : public IWorker {
public:
    using Move = typename State::Move;

    Negamax(const IBoard& board, const IEvaluator* evaluator, TranspositionTable& table, int thread)
        : root_(state_of<State>(board)), evaluator_(evaluator, board), table_(&table), helper_(thread != 0) {}

    void begin(const IBoard& board, const Scale& scale, std::uint64_t shuffle) override {
        root_ = state_of<State>(board);
        seat_ = root_.turn();
        if constexpr (HasTeams<State>) team_ = teams_of(root_).members(seat_);
        scale_ = scale;
        // Values depend on whose search it is and on its luck, so each has its own entries.
        salt_ = (seat_.index() + max_seats * static_cast<std::uint64_t>(scale.luck())) << 56;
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
        Merit value = -infinity;
        std::size_t move = Entry::no_move;
    };

    // These ask the state's type first, so that a game pays only for what it has.
    bool is_chance(Seat seat) const { return HasChance<State> && seat == Seat::chance; }
    bool averages() const { return HasChance<State> && scale_.averages(); }
    bool scored() const {
        return HasMargin<State> || (std::is_same_v<State, BoardState> && scale_.aim() != Aim::win);
    }
    bool expects_points() const {
        return (HasChance<State> || HasSeats<State> || HasTeams<State>) && scored() &&
               scale_.expects_points();
    }
    /// Whether a lone side plays for points. With no rival nothing is ever cut off, so depth is dear.
    bool plays_alone() const { return expects_points() && scale_.aim() == Aim::points; }

    bool is_ours(Seat seat) const {
        if (is_chance(seat)) return scale_.luck() != Luck::worst;
        if constexpr (HasTeams<State>)
            return (team_ >> seat.index() & 1) != 0;
        else
            return seat == seat_;
    }

    Frame& frame_at(int ply) { return *frames_[static_cast<std::size_t>(ply)]; }

    /// The value of `state` for the side `ours` that moved there.
    Merit value_for(const State& state, bool ours, int depth, int ply, Window window) {
        if (!meter_->spend()) {
            stopped_ = true;
            return 0;
        }
        const int sign = ours ? 1 : -1;
        if (const auto outcome = outcome_of(state))
            return sign * (scored() ? scale_.of(*outcome, seat_) : Scale::of(outcome->value(seat_), ply));
        // A roll that is already called for is seen through, since it is hard to judge before it lands.
        // A lone side gains more from a further move of its own, at a fraction of the cost.
        if (depth + static_cast<int>(is_chance(state.turn()) && !plays_alone()) <= 0) {
            ++guesses_;
            const Score score = evaluator_(state, seat_);
            return sign * (averages() || expects_points() ? scale_.of(score) : score.value());
        }
        const bool next_ours = is_ours(state.turn());
        const bool same = next_ours == ours;
        const Merit value = search(state, next_ours, depth, ply, same ? window : window.flipped());
        return same ? value : -value;
    }

    /// Searches an unfinished position through the table.
    [[gnu::noinline]] Merit search(const State& state, bool ours, int depth, int ply, Window window) {
        // No end comes sooner than the next ply, so a faster win elsewhere cannot be beaten here.
        const Merit soonest = scored() ? infinity : win_now - ply - 1;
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
        const bool chance = averages() && is_chance(state.turn());
        const Choice best =
            chance ? average(state, depth, ply) : choose(state, ours, depth, ply, window, first);
        if (Hashable<State> && !stopped_) {
            const Bound bound = chance ? Bound::exact : window.bound_of(best.value);
            const Choice kept{best.value, bound == Bound::upper ? first : best.move};
            store(hash, kept, bound,
                  guesses_ == guesses_before ? Entry::complete : static_cast<unsigned>(depth), ply);
        }
        return best.value;
    }

    std::uint64_t salted_hash(const State& state) const { return hash_of(state) ^ salt_; }

    void store(std::uint64_t hash, Choice choice, Bound bound, unsigned depth, int ply) {
        const std::optional<int> value = scored() ? scale_.pack(choice.value, depth == Entry::complete)
                                                  : static_cast<int>(seen_from_deeper(choice.value, ply));
        const auto move = static_cast<unsigned>(std::min<std::size_t>(choice.move, Entry::no_move));
        if (value)
            table_->store(hash, {*value, move & 4095, depth & 2047, static_cast<unsigned>(bound) & 3, 0});
    }

    /// The entry's value, if it answers the question asked.
    std::optional<Merit> reuse(const Entry& entry, int depth, int ply, Window window) {
        const Merit value = scored() ? scale_.unpack(entry.value) : seen_from_deeper(entry.value, -ply);
        const auto bound = static_cast<Bound>(entry.bound);
        const Bound needed = window.bound_of(value);
        // A value inside the window is searched again, to get its line; but a line ends at chance anyway.
        const bool answers =
            needed == Bound::exact ? bound == needed && averages() : bound == needed || bound == Bound::exact;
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
            const Merit value = try_move(state, frame.moves[index], ours, depth, ply, window, tried > 0);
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
    Merit try_move(const State& state, const Move& move, bool ours, int depth, int ply, Window window,
                   bool scout) {
        const State child = after(state, move);
        if constexpr (Hashable<State>)
            if (depth > 1) table_->prefetch(salted_hash(child));
        scout = scout && depth > 1 && !averages() && window.beta - window.alpha > 1;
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
                if (!is_chance(state.turn())) priority = state.priority(frame.moves[index]);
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
        Expectation expectation(!scored());
        if constexpr (HasChance<State>) {
            MoveList<Move>& moves = frame_at(ply).moves;
            list_moves(state, moves);
            int unlikely = 0;
            if (plays_alone())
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
    TranspositionTable* table_;
    bool helper_;
    Seat seat_;
    unsigned team_ = 0;
    Scale scale_;
    std::uint64_t salt_ = 0;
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
