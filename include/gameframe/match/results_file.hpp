#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include <gameframe/match/scoreboard.hpp>

namespace gameframe {

class LockedFile;

/// The file that holds a match's games, a line each, so that the match can go on after any interruption.
class ResultsFile {
public:
    /// Whose seed counts, if the file has games.
    enum class SeedFrom : std::uint8_t { plan, file };

    /// Opens or creates the file, and locks it. @throws BadInput if it cannot, or another match is writing
    /// it.
    explicit ResultsFile(std::filesystem::path path);
    ResultsFile(const ResultsFile&) = delete;
    ResultsFile& operator=(const ResultsFile&) = delete;
    ~ResultsFile();

    /// Counts the games that are there already, and removes half a game from the end. Call it before
    /// `append`. A match that was begun in version 1 goes on in that, with the plan's fingerprint or one of
    /// `older_fingerprints`.
    /// @throws BadInput, changing nothing, if the file holds anything but games of this match and shard.
    Scoreboard resume(MatchPlan plan, Shard shard = {}, SeedFrom seed = SeedFrom::plan,
                      std::span<const std::string> older_fingerprints = {});

    /// The game then survives the program's death, and after the next `sync` the machine's too. That is done
    /// here, if the last was a second ago. @throws Error if the disk is full, leaving only whole games.
    void append(const Record& record);
    void sync();

private:
    std::filesystem::path path_;
    std::unique_ptr<LockedFile> locked_;
    std::uint64_t size_ = 0;
    std::chrono::steady_clock::time_point synced_ = std::chrono::steady_clock::now();
};

}  // namespace gameframe
