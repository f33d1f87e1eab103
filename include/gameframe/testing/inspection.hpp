#pragma once

// What all the parts of the conformance check share: a position under inspection, and ways to compare two.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <gameframe/core/board_base.hpp>
#include <gameframe/plugin/state_probe.hpp>
#include <gameframe/search/searches.hpp>
#include <gameframe/testing/appearance.hpp>

namespace gameframe::checking {

using Dealer = std::function<std::unique_ptr<IBoard>(Seed)>;

/// What is wrong at a position, if anything.
using Fault = std::optional<std::string>;

/// The legal moves, unless they are too many to list.
inline std::optional<Moves> listed_moves(const IBoard& board) {
    try {
        return board.moves();
    } catch (const TooManyMoves&) {
        return std::nullopt;
    }
}

inline std::unique_ptr<IBoard> board_after(const IBoard& board, const IMove& move) {
    std::unique_ptr<IBoard> next = board.clone();
    next->push_move(move);
    return next;
}

/// A position, with all that a test may want to know of it.
struct Inspection {
    const IBoard& board;
    const IStateProbe& probe;
    const SearchKit& searches;
    std::optional<Moves> moves;  ///< Empty if they are too many to list.
    const Moves& strangers;      ///< Moves met in other positions.

    /// The same numbers for each test of each position, so that a fault shows again when it is replayed.
    static Random random() { return Random(Seed(1)); }

    /// The position with no earlier ones that count towards a repetition, as its text and its keys give it. A
    /// board written by hand cannot forget them, and keeps its moves.
    std::unique_ptr<IBoard> without_repetitions() const {
        return board.repetition_key().empty() ? board.clone() : probe.without_history(board);
    }

    /// The moves to try one by one: all of them, or a sample if there are many.
    Moves some_moves() const {
        constexpr std::size_t most = 24;
        if (board.over() || (moves && moves->size() <= most)) return moves.value_or(Moves());
        Moves sample;
        for (Random dice = random(); sample.size() < most;)
            sample.push_back(moves ? dice.pick(*moves) : board.random_move(dice));
        return sample;
    }
};

/// Who is to move, or else how the game ended.
inline std::string status_of(const IBoard& board) {
    const auto outcome = board.outcome();
    if (!outcome) return to_string(board.turn()) + " to move";
    std::string text = "over:";
    for (int seat = 0; seat < board.traits().seats; ++seat) {
        const int margin = outcome->margin(Seat(seat));
        text +=
            ' ' + to_string(outcome->value(Seat(seat))) + (margin == 0 ? "" : " " + std::to_string(margin));
    }
    return text;
}

/// A digest of how a few random games go on from here. Positions that differ in it are not the same.
inline std::uint64_t future_of(const IBoard& board) {
    constexpr int games = 3;
    constexpr int longest = 100;
    std::uint64_t digest = 0;
    Random random = Inspection::random();
    for (int game = 0; game < games; ++game) {
        const std::unique_ptr<IBoard> copy = board.clone();
        for (int ply = 0; ply < longest && !copy->over(); ++ply) {
            const IMove move = copy->random_move(random);
            digest = fold(digest + copy->turn().index(), move.text());
            copy->push_move(move);
        }
        digest = fold(digest, status_of(*copy));
    }
    return digest;
}

/// The first way in which two boards are not in the same position, in words.
inline Fault difference_between(const IBoard& one, const IBoard& other, const IStateProbe& probe) {
    if (one.position() != other.position())
        return "the position is " + quote(other.position()) + ", not " + quote(one.position());
    if (status_of(one) != status_of(other))
        return "it is " + quote(status_of(other)) + ", not " + quote(status_of(one));
    if (probe.key(one) != probe.key(other)) return "the key is another";
    if (probe.hash(one) != probe.hash(other)) return "the hash is another";
    return std::nullopt;
}

}  // namespace gameframe::checking
