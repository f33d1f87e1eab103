#include <cerrno>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <gameframe/core/text.hpp>
#include <gameframe/match/record_file.hpp>
#include <gameframe/match/results_file.hpp>

#include "support/files.hpp"

namespace gameframe {

ResultsFile::ResultsFile(std::filesystem::path path)
    : path_(std::move(path)), file_(std::make_unique<OpenFile>(path_, O_WRONLY | O_CREAT | O_APPEND)) {
    // Some network file systems have no locks, which is no reason to refuse them.
    if (is_regular_file(path_) && ::flock(file_->descriptor(), LOCK_EX | LOCK_NB) != 0 &&
        errno == EWOULDBLOCK)
        throw BadInput("another match is writing to " + quote(path_.string()) +
                       "; wait for it, or name another file");
}

ResultsFile::~ResultsFile() = default;

Scoreboard ResultsFile::resume(MatchPlan plan, Shard shard, SeedFrom seed) {
    Scoreboard scoreboard(plan);
    if (!is_regular_file(path_)) return scoreboard;  // a pipe has nothing to go on from
    const auto count = [&](Record&& record) {
        if (std::exchange(seed, SeedFrom::plan) == SeedFrom::file && record.match) {
            plan.seed = record.match->seed;
            scoreboard = Scoreboard(plan);
        }
        scoreboard.add(record);
        if (!Schedule::holds(shard, scoreboard.schedule().block_of(record.number)))
            throw BadInput("this game is of another shard");
    };
    FileEnd end;
    try {
        end = read_records(path_, count);
    } catch (const BadInput& error) {
        throw BadInput(std::string(error.what()) +
                       "; the file is left alone, so repeat the command that began it, or name another");
    }
    size_ = end.whole_bytes;
    if (end.torn && ::ftruncate(file_->descriptor(), static_cast<off_t>(size_)) != 0) file_->fail("repair");
    if (end.line_open) {
        file_->write("\n");
        ++size_;
    }
    return scoreboard;
}

void ResultsFile::append(const Record& record) {
    const std::string line = record.text() + '\n';
    try {
        file_->write(line);
    } catch (const Error& error) {
        // If this fails too, the next `resume` removes the half.
        std::ignore = ::ftruncate(file_->descriptor(), static_cast<off_t>(size_));
        throw Error(std::string(error.what()) + "; make room, and the same command goes on from here");
    }
    size_ += line.size();
    if (std::chrono::steady_clock::now() - synced_ >= std::chrono::seconds(1)) sync();
}

void ResultsFile::sync() {
    file_->sync();
    synced_ = std::chrono::steady_clock::now();
}

}  // namespace gameframe
