#pragma once

// Hints, as the console, `analyze` and the page all get them.

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include <gameframe/core/iplayer.hpp>
#include <gameframe/search/searches.hpp>

namespace gameframe {

/// A move that a player recommends, and why.
struct Advice {
    IMove move;
    std::string words;  ///< The board's description of the move. It may be empty.
    Analysis analysis;  ///< The player's last word, which is blank if it reports nothing.
};

/// What `player` would play on `board`, which should be the copy of the seat on turn.
/// @throws Unsupported if it gives no move.
inline Advice consult(IPlayer& player, const IBoard& board, const Turn& turn) {
    Analysis latest;
    const auto report = [&](const Analysis& analysis) {
        latest = analysis;
        if (turn.report) turn.report(analysis);
    };
    const Action action =
        player.take_turn(*board.clone(), {turn.limits, turn.stop, report, {}, turn.information_set});
    if (!action.move())
        throw Unsupported(player.name() + " gave no move" +
                          (action.reason().empty() ? "" : ": " + action.reason()));
    return {*action.move(), board.describe(*action.move()), std::move(latest)};
}

/// Where hints and analyses come from. Either part may be missing.
struct Advisor {
    std::function<std::unique_ptr<IPlayer>()> player{};
    const SearchKit* searches = nullptr;  ///< For the exact solver.
};

/// Answers questions about positions with an Advisor's player and solver. It sees only the boards that it is
/// given, so its answers tell a seat nothing that the seat's own copy does not.
class Analyst {
public:
    /// The advisor must have a player. `memory` caps the solver.
    Analyst(const Advisor& advisor, std::stop_token stop, Seed seed = {},
            Bytes memory = SearchSettings().memory)
        : player_(advisor.player()),
          searches_(advisor.searches),
          stop_(std::move(stop)),
          random_(seed),
          memory_(memory) {}

    /// In a game with secrets, says how the seat came to the position that it is about to be asked about.
    void recall(InformationSource information_set) { information_set_ = std::move(information_set); }

    /// A win if the solver finds one quickly, and otherwise the player's move.
    Advice hint(const IBoard& board, const Limits& limits = {}) {
        const auto solution = solve(board, false, std::chrono::milliseconds(300));
        // Where every move loses, the solver's choice is arbitrary, and the player's puts up a fight.
        if (!solution || solution->verdict->value != Value::win) return ask(board, limits);
        const IMove& best = *solution->best;
        return {best, board.describe(best), {.line = {best}, .verdict = solution->verdict}};
    }

    Advice ask(const IBoard& board, const Limits& limits) {
        player_->reseed(Seed(random_.next()));
        return consult(*player_, board,
                       {.limits = limits, .stop = stop_, .information_set = information_set_});
    }

    /// Empty unless the solver proves everything that is asked in time.
    std::optional<Solution> solve(const IBoard& board, bool each_move, Duration time) const {
        Solution solution = prove(board, each_move, time);
        return solution.complete ? std::optional(std::move(solution)) : std::nullopt;
    }

    /// As much as the solver proves in time, which may be nothing.
    Solution prove(const IBoard& board, bool each_move, Duration time) const {
        if (searches_ == nullptr) return {};
        try {
            return make_solver(*searches_, board, memory_)
                ->solve(board, {.exact = only_points_count(board),
                                .all_moves = each_move,
                                .limits = {.time = time},
                                .stop = stop_});
        } catch (const Unsupported&) {
            return {};
        }
    }

private:
    std::unique_ptr<IPlayer> player_;
    const SearchKit* searches_;
    std::stop_token stop_;
    Random random_;
    Bytes memory_;
    InformationSource information_set_;
};

}  // namespace gameframe
