#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

#include <gameframe/match/record.hpp>

namespace gameframe {

/// How a file of saved games ends.
struct FileEnd {
    std::uint64_t whole_bytes = 0;  ///< Up to the end of the last whole game.
    bool torn = false;              ///< A writer was cut off after that, and the rest was passed over.
    bool line_open = false;         ///< The last line is whole, but has no line end.
};

/// Hands each game in a file to `take`, holding one at a time. A line may have up to 64 MB.
/// @throws BadInput, from `take` too, that names the file and the line.
FileEnd read_records(const std::filesystem::path& file, const std::function<void(Record&&)>& take);

/// Adds a game to the end of a file of saved games, in place of `earlier` if the file has that. The file is
/// replaced in one step, and keeps its other games.
/// @throws BadInput, changing nothing, if it holds anything but saved games, or a match has it; Error if the
/// disk fails.
void save_record(const std::filesystem::path& file, const Record& record,
                 const std::optional<Record>& earlier = std::nullopt);

}  // namespace gameframe
