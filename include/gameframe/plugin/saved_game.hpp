#pragma once

#include <optional>
#include <string>
#include <vector>

#include <gameframe/match/record.hpp>
#include <gameframe/plugin/catalog.hpp>

namespace gameframe {

/// The record of the game on the referee's `board`. `seed` must be the one that dealt it and referees it.
Record record_of(const GameSetup& setup, Seed seed, std::vector<std::string> players, const IBoard& board,
                 const std::optional<GameResult>& result = std::nullopt);

/// A saved game, back on a board with all its moves. To go on with it, seat players and referee it with the
/// record's seed; it then ends as the unbroken game would.
struct RestoredGame {
    GameSetup setup;
    Game game;
    std::optional<GameResult> result;  ///< Set if it is finished, which after a resignation the board is not.
};

/// Checks every move and the result. It builds no player, so it starts nothing. @throws BadInput
RestoredGame restore(const Record& record, const Catalog& catalog);

}  // namespace gameframe
