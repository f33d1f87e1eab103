#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>

#include "support/files.hpp"

namespace gameframe {

/// The sole right to write a file, which every writer takes. The lock is on the file itself, so it holds
/// under any of its names, and ends with the process.
class LockedFile {
public:
    /// Others wait for a brief holder, and are refused by one that keeps the file for a whole run.
    enum class Hold : std::uint8_t { briefly, for_a_run };

    /// Opens the file for appending, or creates it. @throws BadInput if it cannot, or a run holds it.
    LockedFile(std::filesystem::path path, Hold hold);

    const OpenFile& file() const { return *file_; }

    /// Gives a plain file new contents, so that a crash leaves the old ones or the new. Its links, owner and
    /// permissions stay.
    void replace(std::string_view contents);

private:
    void lock(const OpenFile& file) const;

    std::filesystem::path path_;
    Hold hold_;
    std::unique_ptr<OpenFile> file_;
};

}  // namespace gameframe
