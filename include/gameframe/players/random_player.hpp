#pragma once

#include <gameframe/core/abstract_player.hpp>

namespace gameframe {

/// Plays any legal move, each as likely as the next.
class RandomPlayer final : public AbstractPlayer {
public:
    explicit RandomPlayer(Seed seed = {}) : AbstractPlayer("random", seed) {}

    Action take_turn(IBoard& board, const Turn& /*turn*/) override { return board.random_move(random()); }
};

}  // namespace gameframe
