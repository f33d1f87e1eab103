#pragma once

#include <string_view>

#include <gameframe/plugin/catalog.hpp>

namespace gameframe::cli {

/// What a line of a position file holds, which may be nothing.
std::string_view without_comment(std::string_view line);

struct PositionLine {
    std::string_view position;
    std::string_view rest;  ///< What follows it, for read_answer_key().
};

/// Sets up one game from line after line of a file. Each is a position, a position and a score, or the moves
/// from the start, and EPD's operations may follow.
class PositionReader {
public:
    /// `catalog` must outlive the reader.
    PositionReader(const Catalog& catalog, std::string_view game, Seed seed);

    /// @throws BadInput
    PositionLine read(std::string_view line);

    const GameSetup& setup() const { return setup_; }
    const Game& game() const { return game_; }

private:
    /// Returns the part of `line` that it took for the position.
    std::string_view read_position(std::string_view line);
    void set_position(std::string_view text);
    bool try_position(std::string_view text);
    /// False if `text` does not even begin with a move.
    bool try_moves(std::string_view text);

    Spec spec_;
    const GameEntry* entry_;
    Seed seed_;
    GameSetup setup_;
    Game game_;
    bool has_scores_ = false;
};

}  // namespace gameframe::cli
