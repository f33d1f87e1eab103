#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include <gameframe/web/settings.hpp>

#include "web/database.hpp"

namespace gameframe::web {

/// The games of a server, in a SQLite file that other servers may share. What has been written outlives the
/// process, however that ends. A member that cannot use the file throws a Refusal that says why.
class GameStore {
public:
    struct Entry {
        std::string record;  ///< As in a saved game.
        std::string room;    ///< All else: see stored_room.hpp.
        /// Counts the writes, so that no server overwrites a change that it has not seen.
        std::int64_t revision = 0;
    };

    /// Creates the file and its folders if need be. With no file, games are kept in memory. @throws BadInput
    GameStore(const std::filesystem::path& file, const WebLimits& limits);

    std::optional<Entry> read(std::string_view id);
    /// 0 if there is no such game.
    std::int64_t revision(std::string_view id);
    /// Replaces the revision before `entry`'s. The first is 1.
    void write(std::string_view id, const Entry& entry);

    /// The ports that servers chose for themselves, oldest first. Links name them.
    std::vector<std::uint16_t> ports();
    void add_port(std::uint16_t port);

    /// Drops the games whose time is up, and puts recent writes on the disk, so that no move waits for that.
    /// For one thread only.
    void tidy();

private:
    void prepare();
    template <class Work>
    auto use(const Work& work);

    std::string file_;
    WebLimits limits_;
    std::mutex mutex_;
    std::optional<Database> database_;
    std::optional<Database> tidier_;
    std::chrono::steady_clock::time_point next_expiry_;
};

}  // namespace gameframe::web
