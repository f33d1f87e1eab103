#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace gameframe {

/// A hash of the texts and their order. Files hold it, so it must never change.
std::uint64_t hash_of(std::span<const std::string> texts);

/// Tells a match that the files which its players read have changed, such as weights tuned anew.
struct Fingerprint {
    /// Of their words, so that a byte order mark, line ends and indents do not count. Empty for no files.
    std::string current{};
    /// Version 1 took that of their bytes. These are what it gave if they had other line ends then, or the
    /// same.
    std::vector<std::string> of_version_1{};

    static Fingerprint of(const std::vector<std::filesystem::path>& files);
};

}  // namespace gameframe
