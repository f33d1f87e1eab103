#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include <gameframe/search/alpha_beta/move_ranker.hpp>
#include <gameframe/search/alpha_beta/transposition_table.hpp>

namespace gameframe::alpha_beta {

struct Pick {
    std::size_t index = 0;
    bool quiet = true;  ///< Not known to be forcing.
    bool late = false;  ///< So many quiet moves have failed that the rest are hardly worth trying.
};

/// Hands out one position's moves to the selective search, and says how much effort each deserves. The
/// table's move comes before the others are even ranked, since it is often enough.
class MovePicker {
public:
    MovePicker(MoveRanker& ranker, Line& line, int ply, int depth, std::size_t first)
        : ranker_(ranker),
          line_(line),
          node_(line[ply]),
          ply_(ply),
          depth_(depth),
          first_(first),
          unranked_(first != Entry::no_move && first < node_.move_count ? 1 : 0) {
        node_.failed.clear();
    }

    /// Nothing after the last move, or if the search must stop.
    std::optional<Pick> next() {
        const std::size_t place = picked_++;
        if (place < unranked_) return Pick{first_};
        if (place == node_.move_count) return std::nullopt;
        if (place == unranked_ &&
            !ranker_.rank_all(line_, ply_, depth_, unranked_ == 1 ? first_ : node_.move_count))
            return std::nullopt;
        if (place == 1) forestall();
        const std::size_t index = node_.queue.next(true);
        const bool quiet = !node_.moves[index].forcing;
        return Pick{index, quiet, quiet && is_late()};
    }

    /// By how many plies the search of the last pick may be shortened. `open` is for the principal variation.
    int reduction(const Pick& pick, bool open) const {
        if (!pick.quiet || depth_ < 2) return 0;
        const auto history =
            static_cast<float>(ranker_.history_of(line_, ply_, node_.moves[pick.index].hash));
        const float lateness = std::log(static_cast<float>(depth_)) * std::log(static_cast<float>(picked_));
        const float plies = (open ? -0.25F : 0.75F) + 0.6F * lateness - 0.9F * history / History::most;
        return std::clamp(static_cast<int>(plies), 0, depth_ - 1);
    }

    /// Hears how the search of the last pick went.
    void report(const Pick& pick, bool refutes) {
        if (!pick.quiet) return;
        const std::uint32_t move = line_[ply_ + 1].arrival.move;
        if (refutes)
            ranker_.reward(line_, ply_, depth_, move);
        else
            node_.failed.push_back(move);
    }

private:
    bool is_late() const {
        constexpr float usual_width = 32;
        // History alone says too little to rule a move out.
        if (!ranker_.findings().has_priorities && node_.gains.empty()) return false;
        const auto failed = static_cast<float>(node_.failed.size());
        const auto enough = static_cast<float>(3 + depth_ * depth_);
        return failed >= enough &&
               failed >= enough * std::pow(static_cast<float>(node_.move_count) / usual_width, 0.8F);
    }

    /// Where both sides can make the same move, the one that refuted our first is often the defence.
    void forestall() {
        const auto found = std::ranges::find(node_.moves, line_[ply_ + 1].killers[0], &MoveHints::hash);
        if (found != node_.moves.end())
            node_.queue.promote(static_cast<std::size_t>(found - node_.moves.begin()));
    }

    MoveRanker& ranker_;
    Line& line_;
    Node& node_;
    int ply_;
    int depth_;
    std::size_t first_;
    std::size_t unranked_;
    std::size_t picked_ = 0;
};

}  // namespace gameframe::alpha_beta
