#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/iobserver.hpp>
#include <gameframe/match/plan.hpp>

namespace gameframe {

/// How a saved game ended.
struct RecordedResult {
    Ending ending = Ending::rules;
    std::vector<Value> values{};  ///< One for each seat.
    std::vector<int> margins{};   ///< One for each seat of a scored game.
    std::string reason{};
    /// One for each seat of a scored game that ended by its rules. Version 1 has none.
    std::vector<int> points{};
    TeamNumbers teams{};

    /// `result` must have an outcome.
    static RecordedResult of(const GameResult& result, const IBoard& board);

    bool operator==(const RecordedResult&) const = default;
};

/// A saved game, finished or not. It holds the game's secrets, and a seed that tells the dice to come.
struct Record {
    std::string game;                    ///< The GAME text, with any secret options.
    Seed seed{};                         ///< It dealt the game, and referees what is left of it.
    std::vector<std::string> players{};  ///< PLAYER texts in seat order. They are data: see Origin.
    std::string position{};              ///< The starting position.
    std::vector<std::string> moves{};    ///< Chance moves too.
    std::optional<RecordedResult> result{};
    std::optional<MatchPlan> match{};  ///< The match that this is a game of.
    std::uint64_t number = 0;          ///< Its place in that match, from 1.
    bool luck = false;                 ///< See GameDigest. Only the games that a match compares have it.

    /// Takes the starting position, the moves and the result from the referee's board. Give `ended` if the
    /// game may have ended by other means than its rules.
    void take_from(const IBoard& board, const std::optional<GameResult>& ended = std::nullopt);

    /// Plays the moves on a board that stands at the start, and returns the result if there is one.
    /// @throws BadInput if a move is illegal, or the result does not follow from the moves.
    std::optional<GameResult> play_on(IBoard& board) const;

    /// One line of JSON, without the line's end.
    std::string text() const;
    /// Checks the form; `play_on` checks the moves. @throws BadInput
    static Record parse(std::string_view text);

    /// How every `text` begins.
    static constexpr std::string_view text_start = R"({"gameframe":)";

    bool operator==(const Record&) const = default;
};

}  // namespace gameframe
