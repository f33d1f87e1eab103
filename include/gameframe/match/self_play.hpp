#pragma once

// The games that `tune` and `train` learn from.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>

#include <gameframe/core/ievaluator.hpp>
#include <gameframe/core/iplayer.hpp>
#include <gameframe/match/cutoff.hpp>
#include <gameframe/match/openings.hpp>

namespace gameframe {

class Match;

struct SelfPlay {
    Dealer deal;
    /// Builds a player that searches with an evaluator. Several threads may call it at once.
    std::function<std::unique_ptr<IPlayer>(std::shared_ptr<const IEvaluator>)> make_player;
    int opening = 0;  ///< Random moves at the start of each game.
    int threads = 1;
    Seed seed{};
    Cutoff cutoff{};
    /// Set for a game with forcing moves. Nothing is learnt where one is played, since the score of a
    /// position in the middle of an exchange says little. Several threads may call it at once.
    std::function<bool(const IBoard&, const IMove&)> is_forcing{};

    /// Plays one turn of a match, and notes what a learner needs of it.
    using Step = std::function<void(Match&, const IBoard&, Random&)>;

    /// Plays the game with this number, which decides all its luck, by calling `step` until it ends. The
    /// result has no outcome if the game was stopped.
    GameResult play(std::uint64_t number, const Players& players, const std::stop_token& stop,
                    const Step& step) const;

    /// Shares out the tasks from 0 to `count` - 1 among the threads, in order. `work(task, thread)` does one.
    void share_out(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) const;
};

}  // namespace gameframe
