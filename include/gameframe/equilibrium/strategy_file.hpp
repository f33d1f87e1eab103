#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include <gameframe/equilibrium/equilibrium.hpp>

namespace gameframe {

class LockedFile;

/// What a strategy file holds: a line of JSON about the whole, and then one for each information set.
struct SavedStrategy {
    std::string game;  ///< With its options.
    std::optional<double> exploitability;
    MixedStrategy strategy;

    /// @throws BadInput, which names the file and the line.
    static SavedStrategy read(const std::filesystem::path& file);
    bool is_for(std::string_view game_text) const;
};

/// A file that is held for a strategy while that is being found, so that no work is done in vain.
class StrategyFile {
public:
    /// @throws BadInput if the file cannot be written, or holds anything but a strategy for `game`.
    StrategyFile(std::filesystem::path path, std::string game);
    StrategyFile(const StrategyFile&) = delete;
    StrategyFile& operator=(const StrategyFile&) = delete;
    /// Removes a file that this made and never wrote.
    ~StrategyFile();

    /// Copies what the file held to FILE.~1~, or the next free number, and returns that name.
    std::optional<std::filesystem::path> write(const Equilibrium& found);

private:
    std::filesystem::path path_;
    std::string game_;
    bool made_;
    std::unique_ptr<LockedFile> locked_;
};

}  // namespace gameframe
