#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include <gameframe/core/iboard.hpp>

namespace gameframe::mcts {

/// What the next few dozen plies of a game look like, when they are played at random.
struct Shape {
    double width = 0;       ///< The legal moves of a position, on average.
    double bits = 0;        ///< The logarithm, to base 2, of the number of ways to play them.
    double recurrence = 0;  ///< The share of the moves that their seat had already made.

    /// Whether the worth of a move is likely to carry from one position to the next, and is needed. A move
    /// that a seat makes again and again, such as a column, means something else each time, and a small tree
    /// is sooner searched than learnt.
    bool rewards_learning() const { return bits >= 48 && recurrence < 0.15; }
};

/// It costs less than four random games, and depends only on the position. For games without secrets.
[[gnu::cold]] inline Shape shape_of(const IBoard& start) {
    constexpr int games = 4;
    constexpr int plies = 32;
    Shape shape;
    Random random{Seed()};
    int listed = 0;
    int played = 0;
    std::vector<std::pair<Seat, IMove>> line;
    for (int game = 0; game < games; ++game) {
        const std::unique_ptr<IBoard> board = start.clone();
        line.clear();
        for (int ply = 0; ply < plies && !board->over(); ++ply, ++played) {
            if (ply % games == game) {  // lists are dear, so the games share the plies between them
                const auto width = static_cast<double>(board->moves().size());
                shape.width += width;
                shape.bits += std::log2(width);
                ++listed;
            }
            const std::pair step(board->turn(), board->random_move(random));
            shape.recurrence += std::find(line.begin(), line.end(), step) != line.end() ? 1 : 0;
            line.push_back(step);
            board->push_move(step.second);
        }
    }
    shape.width /= std::max(listed, 1);
    shape.recurrence /= std::max(played, 1);
    return shape;
}

}  // namespace gameframe::mcts
