#include "support/locked_file.hpp"

#include <cerrno>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <gameframe/core/error.hpp>
#include <gameframe/core/fresh_seed.hpp>
#include <gameframe/core/text.hpp>

namespace gameframe {
namespace {

// Two bytes serve as two locks. Writers queue at the gate, which a run opens again once it has its claim.
// So whoever passes the gate and finds the claim taken knows that waiting is no use.
constexpr off_t gate_byte = 0;
constexpr off_t claim_byte = 1;

/// False if another has the lock. Some network file systems have none, which is no reason to refuse them.
bool lock_byte(const OpenFile& file, int command, short type, off_t byte) {
    struct flock range{};
    range.l_type = type;
    range.l_whence = SEEK_SET;
    range.l_start = byte;
    range.l_len = 1;
    while (::fcntl(file.descriptor(), command, &range) != 0)
        if (errno != EINTR) return errno != EAGAIN && errno != EACCES;
    return true;
}

struct stat status_of(const OpenFile& file) {
    struct stat status{};
    if (::fstat(file.descriptor(), &status) != 0) file.fail("examine");
    return status;
}

bool still_names(const std::filesystem::path& path, const OpenFile& file) {
    const struct stat opened = status_of(file);
    struct stat named{};
    return ::stat(path.c_str(), &named) == 0 && named.st_dev == opened.st_dev &&
           named.st_ino == opened.st_ino;
}

}  // namespace

LockedFile::LockedFile(std::filesystem::path path, Hold hold) : path_(std::move(path)), hold_(hold) {
    // The writer that we waited for may have put another file in this one's place.
    do {
        file_ = std::make_unique<OpenFile>(path_, O_WRONLY | O_CREAT | O_APPEND);
        if (!S_ISREG(status_of(*file_).st_mode)) return;  // a pipe has nothing to lose
        lock(*file_);
    } while (!still_names(path_, *file_));
    if (status_of(*file_).st_size == 0) sync_folder_of(path_);
}

void LockedFile::lock(const OpenFile& file) const {
    lock_byte(file, F_OFD_SETLKW, F_WRLCK, gate_byte);
    if (!lock_byte(file, F_OFD_SETLK, F_WRLCK, claim_byte))
        throw BadInput("another match is writing to " + quote(path_.string()) +
                       ", or a run of tune or train is; wait for it, or name another file");
    if (hold_ == Hold::for_a_run) lock_byte(file, F_OFD_SETLK, F_UNLCK, gate_byte);
}

void LockedFile::replace(std::string_view contents) {
    const std::filesystem::path target = std::filesystem::weakly_canonical(path_);
    const std::filesystem::path name =
        target.string() + '.' + std::to_string(fresh_seed().value() >> 32) + ".tmp";
    const struct stat old = status_of(*file_);
    auto draft = std::make_unique<OpenFile>(name, O_WRONLY | O_CREAT | O_EXCL | O_APPEND);
    try {
        const bool can_stand_in =
            ::fchown(draft->descriptor(), old.st_uid, old.st_gid) == 0 && old.st_nlink < 2;
        std::ignore = ::fchmod(draft->descriptor(), old.st_mode & ALLPERMS);  // FAT has no permissions
        draft->write(contents);
        draft->sync();
        if (can_stand_in) {
            lock(*draft);
            std::filesystem::rename(name, target);
            sync_folder_of(target);
            file_ = std::move(draft);
            return;
        }
    } catch (...) {
        ::unlink(name.c_str());
        throw;
    }
    // A new file would have another owner, or lose its other names. The draft stays until the old one is
    // whole.
    sync_folder_of(name);
    file_->truncate(0);
    file_->write(contents);
    file_->sync();
    ::unlink(name.c_str());
}

}  // namespace gameframe
