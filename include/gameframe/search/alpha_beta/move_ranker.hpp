#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include <gameframe/search/alpha_beta/history.hpp>
#include <gameframe/search/alpha_beta/line.hpp>
#include <gameframe/search/alpha_beta/survey.hpp>

namespace gameframe::alpha_beta {

/// Puts the selective search's moves in order, and learns from how they fare. Forcing moves come first, and
/// then the rest by a blend of their history, their priority, what they gain and whether they are killers.
class MoveRanker {
public:
    const Survey::Findings& findings() const { return survey_.findings(); }

    void forget() {
        history_.clear();
        survey_ = {};
    }

    void start_pass(Line& line, std::uint64_t shuffle) {
        survey_.conclude(line.states().has_forcing_moves());
        shuffle_ = shuffle;
        sampled_ = 0;
    }

    /// Queues the listed moves but one. False if the search must stop.
    bool rank_all(Line& line, int ply, int depth, std::size_t except) {
        Node& node = line[ply];
        fetch_hints(line, ply, false);
        // Scoring every move takes a ply's work, which only a deep search repays, the more so if priorities
        // give an order for nothing. The survey needs a few more.
        const bool samples = ply == 0 || sampled_ < 200;
        if (samples || findings().forcing == Forcing::swing || depth >= (findings().has_priorities ? 6 : 2)) {
            if (!line.measure_gains(ply)) return false;
            if (samples || depth > 1) survey_.add(node.moves, node.gains);
            sampled_ += node.move_count;
        }

        queue_moves(line, ply, except);
        return true;
    }

    /// Lists and queues only the forcing moves, and counts them.
    std::size_t rank_forcing(Line& line, int ply) {
        Node& node = line[ply];
        const Forcing forcing = findings().forcing;
        line.list_moves(ply, forcing == Forcing::listed);
        fetch_hints(line, ply, forcing == Forcing::listed);
        if (forcing == Forcing::swing && !line.measure_gains(ply)) return 0;
        std::size_t count = 0;
        for (std::size_t index = 0; index < node.move_count; ++index) {
            if (!mark_forcing(node, index)) continue;
            node.queue.add(index, forcing_rank(node, index));
            ++count;
        }
        return count;
    }

    int history_of(Line& line, int ply, std::uint32_t move) const {
        return history_.of(move, line.context(ply));
    }

    /// Rewards a quiet move that refuted the last, at the cost of those that failed to.
    void reward(Line& line, int ply, int depth, std::uint32_t move) {
        Node& node = line[ply];
        if (node.killers[0] != move) node.killers = {move, node.killers[0]};
        const History::Context context = line.context(ply);
        const int bonus = std::min(300 * depth, History::most / 4);
        history_.reward(move, context, bonus);
        for (const std::uint32_t failed : node.failed) history_.reward(failed, context, -bonus);
    }

private:
    static constexpr int priority_weight = 5 * History::most / 2;
    static constexpr int gain_weight = 4 * History::most;
    static constexpr int killer_weight = 2 * History::most;

    /// Games count in units of their own, so each measure is stretched to a fixed width.
    struct Range {
        int least = std::numeric_limits<int>::max();
        int most = std::numeric_limits<int>::min();

        void add(int value) { least = std::min(least, value), most = std::max(most, value); }
        float above_least(int value) const { return static_cast<float>(std::int64_t{value} - least); }
        float step_for(int width) const {
            return most > least ? static_cast<float>(width) / above_least(most) : 0;
        }
        std::int64_t scaled(int value, float step) const {
            return static_cast<std::int64_t>(above_least(value) * step);
        }
    };

    void queue_moves(Line& line, int ply, std::size_t except) {
        Node& node = line[ply];
        Range priorities;
        Range gains;
        for (std::size_t index = 0; index < node.move_count; ++index) {
            if (mark_forcing(node, index)) continue;
            priorities.add(node.moves[index].priority);
            gains.add(gain(node, index));
        }
        const History::Context context = line.context(ply);
        const float per_priority = priorities.step_for(priority_weight);
        const float per_gain = gains.step_for(gain_weight);
        for (std::size_t index = 0; index < node.move_count; ++index) {
            const MoveHints& move = node.moves[index];
            if (index == except) continue;
            std::int64_t rank = 4 * History::most + history_.of(move.hash, context) +
                                priorities.scaled(move.priority, per_priority) +
                                gains.scaled(gain(node, index), per_gain);
            if (move.hash == node.killers[0]) rank += killer_weight;
            if (move.hash == node.killers[1]) rank += killer_weight / 2;
            if (ply == 0) rank += static_cast<std::int64_t>(mix(shuffle_ + index) % 256);
            node.queue.add(index,
                           move.forcing ? forcing_rank(node, index) : static_cast<std::uint64_t>(rank));
        }
    }

    static int gain(const Node& node, std::size_t index) {
        return node.gains.empty() ? 0 : node.gains[index];
    }

    static void fetch_hints(Line& line, int ply, bool only_forcing) {
        Node& node = line[ply];
        node.moves.resize(node.move_count);
        line.states().hint(ply, only_forcing, node.moves);
        node.queue.clear();
    }

    bool mark_forcing(Node& node, std::size_t index) const {
        MoveHints& move = node.moves[index];
        if (findings().forcing == Forcing::priority) move.forcing = move.priority > findings().usual_priority;
        if (findings().forcing == Forcing::swing) move.forcing = node.gains[index] > findings().swing;
        return move.forcing;
    }

    std::uint64_t forcing_rank(const Node& node, std::size_t index) const {
        const int worth =
            findings().forcing == Forcing::swing ? node.gains[index] : node.moves[index].priority;
        return std::uint64_t{1} << 38 | Refutations::rank(worth, 0);
    }

    History history_;
    Survey survey_;
    std::uint64_t shuffle_ = 0;
    std::size_t sampled_ = 0;  // moves whose gains were measured in this pass
};

}  // namespace gameframe::alpha_beta
