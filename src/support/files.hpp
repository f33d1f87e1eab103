#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace gameframe {

/// An open file of the operating system.
class OpenFile {
public:
    /// `flags` are open(2)'s. @throws BadInput
    OpenFile(std::filesystem::path path, int flags);
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile();

    int descriptor() const { return descriptor_; }
    /// Adds the next part of the file to `text`. False at the end.
    bool read_more(std::string& text) const;
    void write(std::string_view text) const;
    /// Waits until what was written is on the disk.
    void sync() const;
    /// Throws the Error for a system call that just failed.
    [[noreturn]] void fail(const char* action) const;

private:
    std::filesystem::path path_;
    int descriptor_;
};

/// @throws BadInput if the file cannot be read, or is longer than `most_megabytes`.
std::string read_file(const std::filesystem::path& file, std::size_t most_megabytes);

/// Whether writing to `file` would replace something. @throws BadInput if it is a folder or a device.
bool has_contents(const std::filesystem::path& file);

/// Gives `file` new contents in one step: after a crash it has the old ones or the new.
void replace_file(const std::filesystem::path& file, std::string_view contents);

}  // namespace gameframe
