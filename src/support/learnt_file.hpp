#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "support/locked_file.hpp"

namespace gameframe {

/// The file that a run of `tune` or `train` writes again and again. Nothing else can write it meanwhile.
class LearntFile {
public:
    /// Throws BadInput if a file holds something that may not be replaced.
    using RoomCheck = std::function<void(const std::filesystem::path&)>;

    /// Without a `path`, it takes the name `usual`, or the next free one with a number.
    LearntFile(const std::optional<std::filesystem::path>& path, const std::filesystem::path& usual,
               RoomCheck require_room);
    LearntFile(const LearntFile&) = delete;
    LearntFile& operator=(const LearntFile&) = delete;
    /// Removes a file that this made and never wrote.
    ~LearntFile();

    const std::filesystem::path& path() const { return path_; }

    /// The first call copies what the file held to FILE.~1~, or the next free number, and returns that name.
    std::optional<std::filesystem::path> write(std::string_view contents);

private:
    RoomCheck require_room_;
    bool made_;
    std::filesystem::path path_;
    LockedFile locked_;
    bool written_ = false;
};

}  // namespace gameframe
