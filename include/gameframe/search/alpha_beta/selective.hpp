#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <optional>

#include <gameframe/search/alpha_beta/margins.hpp>
#include <gameframe/search/alpha_beta/move_picker.hpp>
#include <gameframe/search/alpha_beta/table_access.hpp>

namespace gameframe::alpha_beta {

/// One thread's selective search, for games without chance. It spends its nodes on the likely lines.
///
/// Its wins and losses are true ones, since a position is lost only if every move was searched and lost. All
/// that is skipped, and each repetition, counts as a guess, so a pass with no guesses is exact.
class Selective final : public IWorker {
public:
    Selective(const Workers& kind, const IBoard& board, const IEvaluator* evaluator,
              TranspositionTable& table, int thread)
        : line_(kind.make_stack(board, evaluator)),
          table_(table),
          use_table_(kind.use_table),
          deepest_ply_(kind.deepest_ply),
          helper_(thread != 0) {}

    void forget() override {
        ranker_.forget();
        above_ = below_ = {};
    }

    void begin(const IBoard& board, const Scale& scale, std::uint64_t shuffle) override {
        scale_ = scale;
        shuffle_ = shuffle;
        // The exact search must never meet these entries.
        table_.begin(scale, board.turn(), ~line_.states().begin(board, scale));
        line_.forget_killers();
    }

    Pass run(int depth, Window window, std::size_t first, Budget& budget,
             const std::atomic<bool>& called_off) override {
        Budget::Meter meter(budget);
        line_.start_pass(meter);
        ranker_.start_pass(line_, shuffle_);
        called_off_ = &called_off;
        guessed_ = false;
        longest_extension_ = std::min(2 * depth + 4, deepest_ply_);
        line_.list_moves(0, false);
        line_[0].usual_count = line_[0].move_count;
        const Choice best = choose(0, depth, window, first);
        return {best.value, !line_.stopped(), !guessed_, line_[0].best_line, unit() / 2 + 2};
    }

private:
    using Advice = Margins::Advice;

    struct Lookup {
        std::uint64_t hash = 0;
        std::optional<Entry> entry{};
    };

    /// What a score outside the window says of a search before it is made.
    struct Forecast {
        std::optional<Merit> value{};  // if the search can be spared
        Margins* tests = nullptr;      // if they are to hear whether it gave this `bound`
        Bound bound = Bound::exact;
    };

    static constexpr int longest_quiescence = 12;
    static constexpr std::size_t widest_quiescence = 6;

    int unit() const { return ranker_.findings().unit; }
    bool has_tactics() const { return ranker_.findings().forcing != Forcing::none; }
    bool scored() const { return scale_.aim() != Aim::win; }
    bool is_lost(Merit value) const { return value < 0 && scale_.is_decided(value); }

    Merit guess(Merit value) {
        guessed_ = true;
        return value;
    }

    /// The score for the side on turn, with what the turn is worth.
    Merit estimate(int ply) {
        return std::clamp(line_.score(ply) + ranker_.findings().tempo, 1 - Score::limit, Score::limit - 1);
    }

    /// The value of the move just played at `ply`, for its side. `guessed_` then says whether it is a guess.
    Merit value_of_move(int ply, int depth, Window window) {
        const Arrival& next = line_[ply + 1].arrival;
        guessed_ = false;
        if (next.over) return line_[ply].sign() * next.result;
        if (line_.states().repeats(ply + 1)) return guess(0);
        const bool same = next.ours == line_[ply].arrival.ours;
        if (!same) window = window.flipped();
        // A cornered side cannot rest on its score, so it is searched a ply further, even past the horizon.
        const bool cornered = has_tactics() && ply + 1 < longest_extension_ && line_.is_cornered(ply + 1);
        if (cornered) depth = std::max(depth + 1, 1);
        const Merit value = depth > 0 && ply + 1 < deepest_ply_ ? search(ply + 1, depth, window, cornered)
                                                                : quiesce(ply + 1, depth, window);
        return same ? value : -value;
    }

    Merit search(int ply, int depth, Window window, bool cornered) {
        const Merit soonest = scored() ? infinity : win_now - ply - 1;
        if (window.alpha >= soonest) return soonest;
        if (window.beta <= -soonest) return -soonest;
        if (helper_ && called_off_->load(std::memory_order_relaxed)) line_.stop();

        const Lookup known = look_up(ply);
        if (const auto value = reuse(known.entry, ply, depth, window)) return *value;
        const Forecast forecast = cornered ? Forecast{} : foresee(known.entry, ply, depth, window);
        if (forecast.value) return guess(*forecast.value);

        line_.list_moves(ply, false);
        const std::size_t first = known.entry ? known.entry->move : Entry::no_move;
        const Choice best = choose(ply, depth, window, first);
        if (line_.stopped()) return 0;
        const Bound bound = window.bound_of(best.value);
        if (forecast.tests != nullptr) forecast.tests->learn(depth, bound == forecast.bound);
        if (use_table_)
            table_.store(known.hash, {best.value, bound == Bound::upper ? first : best.move}, bound,
                         guessed_ ? depth : int{Entry::complete}, ply, scored());
        return best.value;
    }

    Lookup look_up(int ply) {
        if (!use_table_) return {};
        const std::uint64_t hash = line_.states().hash(ply);
        return {hash, table_.find(hash)};
    }

    Forecast foresee(const std::optional<Entry>& entry, int ply, int depth, Window window) {
        if (window.is_open() || scale_.is_decided(window.alpha) || scale_.is_decided(window.beta)) return {};
        Merit score = estimate(ply);
        if (entry) {
            // A shallower search is a better guide than the evaluator.
            const Merit value = table_.value_of(*entry, ply, scored());
            if (!scale_.is_decided(value) &&
                Window{score, score}.is_settled_by(value, static_cast<Bound>(entry->bound)))
                score = value;
        }
        if (score >= window.beta) {
            const Advice advice = above_.advise(depth, score - window.alpha, unit());
            if (advice == Advice::prune) return {(score + window.beta) / 2};
            return {std::nullopt, advice == Advice::test ? &above_ : nullptr, Bound::lower};
        }
        const Advice advice = below_.advise(depth, window.beta - score, unit());
        if (advice == Advice::search) return {};
        const Merit value = quiesce(ply, 0, window);
        if (value >= window.beta) return {};
        return advice == Advice::prune ? Forecast{value} : Forecast{std::nullopt, &below_, Bound::upper};
    }

    std::optional<Merit> reuse(const std::optional<Entry>& entry, int ply, int depth, Window window) {
        if (!entry) return std::nullopt;
        const Merit value = table_.value_of(*entry, ply, scored());
        if (!window.is_settled_by(value, static_cast<Bound>(entry->bound))) return std::nullopt;
        // A win that is good enough stays so at any depth, but its margin does not.
        const bool lasts = !scored() && scale_.is_decided(value) && (value > 0) == (value >= window.beta);
        if (static_cast<int>(entry->depth) < depth && !lasts) return std::nullopt;
        guessed_ = entry->depth != Entry::complete;
        return value;
    }

    Choice choose(int ply, int depth, Window window, std::size_t first) {
        Node& node = line_[ply];
        const bool open = window.is_open() || ply == 0;
        MovePicker picker(ranker_, line_, ply, depth, first);
        bool guessed = false;
        Choice best;
        while (const std::optional<Pick> pick = picker.next()) {
            if (pick->late && ply > 0 && holds_up(ply, best.value)) return {guess(best.value), best.move};
            if (!line_.play(ply, pick->index)) break;
            const Merit value = best.value == -infinity
                                    ? value_of_move(ply, depth - 1, window)
                                    : scout(ply, depth - 1, picker.reduction(*pick, open), window);
            if (line_.stopped()) break;
            guessed = guessed || guessed_;
            if (value > best.value) best = {value, pick->index};
            if (value > window.alpha && open) {
                node.best_line = line_[ply + 1].best_line;
                node.best_line.push_back(pick->index);
            }
            picker.report(*pick, value >= window.beta);
            if (value >= window.beta) return best;  // which rests on this move alone
            window.alpha = std::max(window.alpha, value);
        }
        guessed_ = guessed;
        return best;
    }

    /// If every move so far falls well short of the score, there is a threat, and a late move may meet it.
    bool holds_up(int ply, Merit best) { return !is_lost(best) && best > estimate(ply) - Merit{5} * unit(); }

    /// A later move must first beat alpha in a shorter search, and then in a full one, to have its value
    /// found.
    Merit scout(int ply, int depth, int reduction, Window window) {
        const Window narrow{window.alpha, window.alpha + 1};
        Merit value = value_of_move(ply, depth - reduction, narrow);
        if (value > window.alpha && reduction > 0 && guessed_) value = value_of_move(ply, depth, narrow);
        if (value > window.alpha && value < window.beta) value = value_of_move(ply, depth, window);
        return value;
    }

    /// Past the horizon, the side on turn may take the score as it stands, or try a forcing move.
    Merit quiesce(int ply, int depth, Window window) {
        Merit best = estimate(ply);
        if (best >= window.beta || !has_tactics() || depth <= -longest_quiescence) return guess(best);
        const Lookup known = look_up(ply);
        if (const auto value = reuse(known.entry, ply, 0, window)) return guess(*value);

        const Window asked = window;
        Node& node = line_[ply];
        const std::size_t count = std::min(ranker_.rank_forcing(line_, ply), widest_quiescence);
        for (std::size_t tried = 0; tried < count && best < window.beta; ++tried) {
            window.alpha = std::max(window.alpha, best);
            if (!line_.play(ply, node.queue.next(true))) break;
            best = std::max(best, value_of_move(ply, depth - 1, window));
        }
        if (use_table_ && !known.entry && !line_.stopped())
            table_.store(known.hash, {best}, asked.bound_of(best), 0, ply, scored());
        return guess(best);
    }

    Line line_;
    MoveRanker ranker_;
    Margins above_;  // for scores above the window: reverse futility
    Margins below_;  // for scores below it: razoring
    TableAccess table_;
    bool use_table_;
    int deepest_ply_;
    bool helper_;
    Scale scale_;
    std::uint64_t shuffle_ = 0;

    const std::atomic<bool>* called_off_ = nullptr;
    int longest_extension_ = 0;  // in plies from the root
    bool guessed_ = false;       // whether the value last returned rests on a guess
};

}  // namespace gameframe::alpha_beta
