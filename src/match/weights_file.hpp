#pragma once

#include <filesystem>
#include <optional>

#include <gameframe/match/weights.hpp>

#include "support/locked_file.hpp"

namespace gameframe {

/// The file that a tuning run writes again and again. Nothing else can write it meanwhile.
class WeightsFile {
public:
    /// Without a `path`, it takes GAME-weights.json or the next free name.
    /// @throws BadInput unless the file has room for weights like these.
    WeightsFile(const std::optional<std::filesystem::path>& path, const Weights& weights);
    WeightsFile(const WeightsFile&) = delete;
    WeightsFile& operator=(const WeightsFile&) = delete;
    /// Removes a file that this made and never wrote.
    ~WeightsFile();

    const std::filesystem::path& path() const { return path_; }

    /// The first call copies what the file held to FILE.~1~, or the next free number, and returns that name.
    std::optional<std::filesystem::path> write(const Weights& weights);

private:
    bool made_;
    std::filesystem::path path_;
    LockedFile locked_;
    bool written_ = false;
};

}  // namespace gameframe
