#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace gameframe {

/// No file that gameframe reads may be longer than a model.
inline constexpr std::size_t largest_model_megabytes = 1024;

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
    void truncate(std::uint64_t size) const;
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

/// @throws BadInput if `file` is a folder or a device.
void require_plain_file(const std::filesystem::path& file);
/// Whether writing to `file` would replace something. @throws BadInput if it is a folder or a device.
bool has_contents(const std::filesystem::path& file);

/// Waits until the file's name is on the disk, if its folder allows that.
void sync_folder_of(const std::filesystem::path& file);

/// Creates an empty file under the first of `name(1)`, `name(2)` and so on that is free. No two callers get
/// the same. @throws BadInput
std::filesystem::path create_first_free(const std::function<std::string(int)>& name);

}  // namespace gameframe
