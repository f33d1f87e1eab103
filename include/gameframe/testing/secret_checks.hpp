#pragma once

// Tests that a game with hidden information keeps it hidden.

#include <string>

#include <gameframe/testing/inspection.hpp>

namespace gameframe::checking {

inline std::vector<Seat> viewers_of(const IBoard& board) {
    std::vector<Seat> viewers{Seat::spectator};
    for (int seat = 0; seat < board.traits().seats; ++seat) viewers.emplace_back(seat);
    return viewers;
}

/// A digest of how a position looks, whatever moves led there. The board may be masked.
inline std::uint64_t look_of(const IBoard& board, const IStateProbe& probe) {
    return fold(board.turn().index(), appearance_of(*probe.without_history(board)));
}

/// The same for an unmasked board, with how it plays on.
inline std::uint64_t identity_of(const IBoard& board, const IStateProbe& probe) {
    return look_of(board, probe) + future_of(board);
}

/// Whatever `sample` deals again, a viewer must not be able to tell from the truth.
inline Fault check_leaks(const Inspection& at) {
    if (!at.board.traits().hidden || at.board.over()) return std::nullopt;
    Random random = Inspection::random();
    for (const Seat viewer : viewers_of(at.board)) {
        const std::unique_ptr<IBoard> seen = at.board.seen_by(viewer);
        const std::string appearance = appearance_of(*seen);
        for (int deal = 0; deal < 3; ++deal) {
            const std::unique_ptr<IBoard> again = seen->sample(random)->seen_by(viewer);
            if (appearance_of(*again) != appearance || difference_between(*seen, *again, at.probe) ||
                !at.probe.may_be_equal(*seen, *again))
                return to_string(viewer) +
                       " can tell the position from a sample() of its own view: either seen_by " +
                       "leaves a secret in, or sample changes what is visible (" + quote(seen->position()) +
                       " became " + quote(again->position()) + ")";
        }
    }
    return std::nullopt;
}

/// The seat on turn must be able to play from its masked copy, and from a sample of it.
inline Fault check_sample(const Inspection& at) {
    if (!at.board.traits().hidden || at.board.over() || !at.board.turn().is_player()) return std::nullopt;
    Random random = Inspection::random();
    const std::unique_ptr<IBoard> seen = at.board.seen_by(at.board.turn());
    if (seen->turn() != at.board.turn()) return "seen_by changes whose turn it is";
    if (listed_moves(*seen) != at.moves)
        return "the seat on turn gets other moves from seen_by than it really has";
    if (listed_moves(*seen->sample(random)) != at.moves)
        return "the seat on turn has other moves in a sample than it really has";
    return std::nullopt;
}

/// Whether a spectator sees less than all of this position.
inline bool hides_something(const Inspection& at) {
    const std::unique_ptr<IBoard> seen = at.board.seen_by(Seat::spectator);
    Random random = Inspection::random();
    return appearance_of(*seen) != appearance_of(at.board) || !at.probe.may_be_equal(*seen, at.board) ||
           at.probe.key(*seen) != at.probe.key(at.board) ||
           future_of(*seen->sample(random)) != future_of(at.board);
}

}  // namespace gameframe::checking
