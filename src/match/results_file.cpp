#include <algorithm>
#include <tuple>
#include <utility>

#include <unistd.h>

#include <gameframe/core/text.hpp>
#include <gameframe/match/record_file.hpp>
#include <gameframe/match/results_file.hpp>

#include "support/locked_file.hpp"

namespace gameframe {

ResultsFile::ResultsFile(std::filesystem::path path)
    : path_(std::move(path)), locked_(std::make_unique<LockedFile>(path_, LockedFile::Hold::for_a_run)) {}

ResultsFile::~ResultsFile() = default;

Scoreboard ResultsFile::resume(MatchPlan plan, Shard shard, SeedFrom seed,
                               std::span<const std::string> older_fingerprints) {
    Scoreboard scoreboard(plan);
    if (!is_regular_file(path_)) return scoreboard;  // a pipe has nothing to go on from
    const auto count = [&](Record&& record) {
        if (scoreboard.played() == 0 && record.match) {
            const MatchPlan& begun = *record.match;
            plan.version = begun.version;
            if (begun.version == 1) {
                plan.by_points = false;
                plan.cutoff = {};
            }
            if (seed == SeedFrom::file) plan.seed = begun.seed;
            if (begun.version == 1 && std::ranges::count(older_fingerprints, begun.fingerprint) > 0)
                plan.fingerprint = begun.fingerprint;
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
    if (end.torn) locked_->file().truncate(size_);
    if (end.line_open) {
        locked_->file().write("\n");
        ++size_;
    }
    return scoreboard;
}

void ResultsFile::append(const Record& record) {
    const std::string line = record.text() + '\n';
    try {
        locked_->file().write(line);
    } catch (const Error& error) {
        // If this fails too, the next `resume` removes the half.
        std::ignore = ::ftruncate(locked_->file().descriptor(), static_cast<off_t>(size_));
        throw Error(std::string(error.what()) + "; make room, and the same command goes on from here");
    }
    size_ += line.size();
    if (std::chrono::steady_clock::now() - synced_ >= std::chrono::seconds(1)) sync();
}

void ResultsFile::sync() {
    locked_->file().sync();
    synced_ = std::chrono::steady_clock::now();
}

}  // namespace gameframe
