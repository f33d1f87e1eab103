#include "support/files.hpp"

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <unistd.h>

#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>

namespace gameframe {

namespace fs = std::filesystem;

OpenFile::OpenFile(fs::path path, int flags)
    : path_(std::move(path)), descriptor_(::open(path_.c_str(), flags | O_CLOEXEC, 0666)) {
    if (descriptor_ >= 0) return;
    const std::string cause = std::generic_category().message(errno);
    throw BadInput("cannot open " + quote(path_.string()) + ": " + cause);
}

OpenFile::~OpenFile() { ::close(descriptor_); }

bool OpenFile::read_more(std::string& text) const {
    std::array<char, 1 << 16> buffer;  // NOLINT(*-member-init)
    const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
    if (count < 0 && errno == EISDIR) throw BadInput(quote(path_.string()) + " is a folder; name a file");
    if (count < 0 && errno != EINTR) fail("read");
    if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
    return count != 0;
}

void OpenFile::write(std::string_view text) const {
    while (!text.empty()) {
        const ssize_t count = ::write(descriptor_, text.data(), text.size());
        if (count < 0 && errno != EINTR) fail("write to");
        if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
    }
}

void OpenFile::truncate(std::uint64_t size) const {
    if (::ftruncate(descriptor_, static_cast<off_t>(size)) != 0) fail("shorten");
}

void OpenFile::sync() const {
    if (::fsync(descriptor_) != 0 && errno != EINVAL) fail("write to");  // EINVAL: a pipe or a terminal
}

void OpenFile::fail(const char* action) const {
    const std::string cause = std::generic_category().message(errno);
    throw Error(std::string("cannot ") + action + ' ' + quote(path_.string()) + ": " + cause);
}

std::string read_file(const fs::path& file, std::size_t most_megabytes) {
    const OpenFile opened(file, O_RDONLY);
    const auto require_within_limit = [&](std::uintmax_t size) {
        if (size > most_megabytes << 20)
            throw BadInput(quote(file.string()) + " is longer than " + std::to_string(most_megabytes) +
                           " MB; name another file");
    };
    std::string text;
    std::error_code unknown;  // as a pipe's is
    if (const std::uintmax_t size = fs::file_size(file, unknown); !unknown) {
        require_within_limit(size);
        text.reserve(size);
    }
    while (opened.read_more(text)) require_within_limit(text.size());
    return text;
}

void require_plain_file(const fs::path& file) {
    std::error_code unreadable;  // opening it will tell why
    const fs::file_status status = fs::status(file, unreadable);
    if (fs::exists(status) && !fs::is_regular_file(status))
        throw BadInput(quote(file.string()) + " is not a plain file; name one");
}

bool has_contents(const fs::path& file) {
    require_plain_file(file);
    std::error_code absent;
    return fs::file_size(file, absent) > 0 && !absent;
}

void sync_folder_of(const fs::path& file) {
    std::error_code unreachable;
    const fs::path folder = fs::canonical(file, unreachable).parent_path();
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
}

fs::path create_first_free(const std::function<std::string(int)>& name) {
    for (int number = 1;; ++number) {
        fs::path file = name(number);
        try {
            const OpenFile created(file, O_WRONLY | O_CREAT | O_EXCL);
            return file;
        } catch (const BadInput&) {
            if (!fs::exists(fs::symlink_status(file))) throw;
        }
    }
}

}  // namespace gameframe
