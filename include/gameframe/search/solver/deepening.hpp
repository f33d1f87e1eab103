#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include <gameframe/search/solver/plan.hpp>
#include <gameframe/search/solver/scheduler.hpp>

namespace gameframe::solver {

/// The bounds on the best of `moves`.
inline Bounds best_of(std::span<const RootMove> moves) {
    Bounds best = moves.front().known;
    for (const RootMove& move : moves)
        best = {std::max(best.at_least, move.known.at_least), std::max(best.at_most, move.known.at_most)};
    return best;
}

/// Tests `moves` in turn until one reaches `target`. False if `prove` gave no answer.
template <class Prove>
bool test_in_turn(std::span<RootMove> moves, Worth target, Prove prove) {
    for (RootMove& move : moves) {
        if (!move.known.decide(target)) {
            const std::optional<Bounds> found = prove(move);
            if (!found) return false;
            move.known = move.known.within(*found);
        }
        if (move.known.at_least >= target) break;
    }
    return true;
}

/// Looks for forced wins and losses by iterative deepening, which no deep or endless line can lead astray.
class Deepening {
public:
    static constexpr int max_plies = 400;

    /// It works on each move if `each_move`, and otherwise on the best.
    Deepening(Scheduler& scheduler, Plan::Goal goal, bool scored, bool each_move)
        : scheduler_(&scheduler), plan_(goal), scored_(scored), each_move_(each_move) {}

    /// Goes on until the scheduler's allowance is spent, or there is nothing more to do.
    [[gnu::cold]] void resume(std::span<RootMove> moves) {
        const std::size_t width = each_move_ ? 1 : moves.size();
        for (; plies_ < max_plies; ++plies_, next_ = 0)
            for (; next_ < moves.size(); next_ += width)
                if (!look(moves.subspan(next_, width), plies_ + 1)) return;
    }

    /// No win or loss this short is left to find.
    int plies() const { return plies_; }
    bool finished() const { return plies_ == max_plies; }

private:
    bool look(std::span<RootMove> moves, int plies) {
        // A distance in the target limits the depth, and lets the table keep what fails. A margin has none.
        const Bounds known = best_of(moves);
        const Worth win =
            scored_ ? std::max(known.at_least.next(), Worth::slowest_win()) : Worth::win_in(plies);
        const Worth no_loss = scored_ ? std::min(known.at_most, Worth::draw()) : Worth::loss_in(plies).next();
        const int horizon = scored_ ? plies - 1 : Task().horizon;
        return std::ranges::all_of(std::array{win, no_loss}, [&](Worth target) {
            const auto probe = [&](const RootMove& move) {
                return scheduler_->probe(move.id, target, horizon);
            };
            return plan_.done(best_of(moves)) || best_of(moves).decide(target) ||
                   test_in_turn(moves, target, probe);
        });
    }

    Scheduler* scheduler_;
    Plan plan_;
    bool scored_;
    bool each_move_;
    int plies_ = 0;
    std::size_t next_ = 0;  // the first move that is still to be searched one ply deeper
};

}  // namespace gameframe::solver
