#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <gameframe/search/mcts/tree.hpp>

namespace gameframe::mcts {

/// Steers one thread's simulations by what earlier ones found, in a game without chance or secrets. It knows
/// moves only by `name_of`, so no module compiles it.
class IGuide {
public:
    using Names = std::span<const std::uint64_t>;

    virtual ~IGuide() = default;

    /// How many legal moves a playout should offer to `choose`, if there are that many.
    virtual std::size_t candidates() const = 0;

    /// Starts a simulation at the root.
    virtual void restart() = 0;
    /// Gives a first estimate to the new `children` of the node that the simulation has reached. `priorities`
    /// is empty if the game has none.
    virtual void introduce(std::span<Node> children, Seat mover, Names names, std::span<const int> priorities,
                           Random& random) = 0;
    /// Notes a step down the tree.
    virtual void descend(std::span<Node> children, Seat mover, std::uint64_t name) = 0;
    /// The child to simulate next. With `unproven_only`, it is null if all are proven.
    virtual Node* select(std::span<Node> children, bool unproven_only) const = 0;
    /// The index of the candidate that the playout is to play.
    virtual std::size_t choose(Seat mover, Names candidates, Random& random) = 0;
    /// Ends the simulation.
    virtual void learn(const Points& points) = 0;
};

}  // namespace gameframe::mcts
