#pragma once

// Moves as people are shown them. Records and protocols use `move_texts`.

#include <memory>
#include <span>
#include <string>
#include <vector>

#include <gameframe/core/error.hpp>
#include <gameframe/core/iboard.hpp>

namespace gameframe {

/// Each of some moves that are legal on `board`.
inline std::vector<std::string> notations_of(const IBoard& board, const Moves& moves) {
    std::vector<std::string> notations;
    notations.reserve(moves.size());
    for (const IMove& move : moves) notations.push_back(board.notation_of(move));
    return notations;
}

/// Moves that follow one another from `board`. From the first that it cannot play, as on a seat's copy of a
/// game with secrets, they keep their text.
inline std::vector<std::string> notations_along(const IBoard& board, std::span<const IMove> line) {
    std::vector<std::string> notations;
    const std::unique_ptr<IBoard> copy = board.clone();
    try {
        for (const IMove& move : line) {
            const std::unique_ptr<IBoard> before = copy->clone();
            copy->push_move(move);
            notations.push_back(before->notation_of(move));
        }
    } catch (const Error&) {
        for (const IMove& move : line.subspan(notations.size())) notations.push_back(move.text());
    }
    return notations;
}

/// A move that is about to be played, with its description, as in "2f5 (takes a 2 and flips a 5)".
inline std::string move_in_words(const IBoard& board, const IMove& move) {
    const std::string description = board.describe(move);
    return board.notation_of(move) + (description.empty() ? "" : " (" + description + ")");
}

}  // namespace gameframe
