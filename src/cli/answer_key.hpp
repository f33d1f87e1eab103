#pragma once

// What a test suite writes after a position: EPD's operations, or OBF's margin for each move.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/iboard.hpp>

namespace gameframe::cli {

struct AnswerKey {
    std::string id;
    std::vector<IMove> best;   ///< EPD's `bm`, or the moves with OBF's highest margin.
    std::vector<IMove> avoid;  ///< EPD's `am`.

    bool has_answer() const { return !best.empty() || !avoid.empty(); }
    bool accepts(const IMove& move) const;
};

/// Where the first EPD operation begins in a line that has no semicolon or comment; its size if there is
/// none.
std::size_t find_operation(std::string_view line);

/// Reads what follows a position, and skips what it does not know.
/// @throws BadInput if an answer is no legal move on `board`.
AnswerKey read_answer_key(std::string_view text, const IBoard& board);

}  // namespace gameframe::cli
