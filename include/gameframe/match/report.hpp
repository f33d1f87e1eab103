#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <gameframe/match/scoreboard.hpp>

namespace gameframe {

/// All that is known of a match, or of some games that were saved one by one.
struct Report {
    std::string game{};
    int seats = 0;  ///< A team counts as one.
    Standings standings{};
    std::optional<MatchPlan> plan{};
    std::optional<SprtState> sprt{};
    std::uint64_t missing = 0;                   ///< Games of the match that were not found.
    std::vector<std::uint64_t> first_missing{};  ///< The numbers of up to ten of them.
    std::uint64_t repeats = 0;                   ///< Further copies of its games, which are not counted.
    std::uint64_t unfinished = 0;                ///< Saved games without a result, which are not counted.
    std::vector<std::filesystem::path> torn{};   ///< Files that end in half a game.
    bool by_points = false;                      ///< See MatchPlan.

    static Report of(const Scoreboard& scoreboard);

    /// Merges the files of one match, or files of single games, in one pass. It takes each result as saved.
    /// @throws BadInput if they mix matches or games, or a line is no saved game.
    static Report read(const std::vector<std::filesystem::path>& files);
};

}  // namespace gameframe
