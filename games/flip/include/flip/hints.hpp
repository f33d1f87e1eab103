#pragma once

// What the exact solver needs to be quick. The rules are complete without it.

#include <cstdint>
#include <optional>
#include <variant>

#include <flip/index.hpp>
#include <flip/rules.hpp>
#include <gameframe/search/solver/hints.hpp>

namespace gameframe::flip {

/// A position as the solver searches it: the take is a step of its own, after which the same seat flips or
/// plays. Many takes from many positions lead to the same one, so only those after the take are remembered.
struct Steps {
    Position game;
    int moves_made = 0;

    struct Take {
        Dice dice;

        void apply(Steps& steps) const {
            steps.game.take(dice);
            steps.game.played = 0;
        }
        std::string text() const { return dice.text(); }
        bool operator==(const Take&) const = default;
    };

    /// A Flip or a Play that takes nothing.
    template <class Kind>
    struct Act {
        int value;

        void apply(Steps& steps) const {
            Kind{{}, value}.apply(steps.game);
            ++steps.moves_made;
            if (!steps.game.can_take()) steps.game.played = 0;
        }
        std::string text() const { return Kind{{}, value}.text(); }
        bool operator==(const Act&) const = default;
    };

    /// A Play that also makes the opponent's dice flippable. That only gives the opponent options, so it is
    /// never better than the Play. But it often wins too, and leads among far fewer positions.
    struct GenerousPlay : Act<Play> {
        void apply(Steps& steps) const {
            steps.game.waiter = {steps.game.waiter.all(), {}};
            Act::apply(steps);
        }
    };

    using Move = std::variant<Take, Act<Flip>, Act<Play>, GenerousPlay>;

    Seat turn() const { return game.turn(); }
    int plies() const { return moves_made; }
    std::optional<Outcome> outcome() const { return game.outcome(); }

    /// Large takes first, then plays of high dice, and flips last, since they make for five times the
    /// positions.
    void moves(MoveList<Move>& out) const {
        if (game.played != 0) return game.for_each_take([&out](Dice dice) { out.emplace_back(Take{dice}); });
        if (!game.waiter.unflippable.empty())
            game.waiter.all().for_each_from_highest(
                [&out](int value) { out.emplace_back(GenerousPlay{{value}}); });
        game.for_each_act({},
                          [&out]<class Kind>(const Kind& act) { out.emplace_back(Act<Kind>{act.value}); });
    }

    /// Playing the opponent's last die wins, unless something in the middle is worth less.
    Bounds bounds() const {
        const Dice theirs = game.waiter.all();
        if (game.played == 0 && theirs.size() == 1 && theirs.lowest() <= game.middle.lowest())
            return Bounds::exactly(Worth::win_in(1));
        return {};
    }

    IndexSpace index_space() const { return space_of(game); }

    std::optional<std::uint64_t> index() const {
        return game.played == 0 ? std::optional(index_of(game)) : std::nullopt;
    }

    /// For distances, which the index's two bits cannot hold.
    std::optional<std::uint64_t> canonical_key() const {
        return game.played == 0 ? std::optional(space_of(game).id << 48 | index_of(game)) : std::nullopt;
    }
};

/// The rules with their hint: the state that the board is built on.
struct HintedPosition : Position {
    Steps for_solver() const { return {*this}; }
};

}  // namespace gameframe::flip
