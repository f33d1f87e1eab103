#include "web/game_store.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "support/files.hpp"
#include "web/reply.hpp"

namespace gameframe::web {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t store_mark = 0x67'66'72'6d;  // "gfrm"
constexpr std::int64_t store_version = 1;

std::int64_t unix_milliseconds(Duration ago = {}) {
    const auto time = std::chrono::system_clock::now().time_since_epoch() - ago;
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

[[noreturn]] void fail_with_errno() { throw std::system_error(errno, std::generic_category()); }

void create_private_folder(const fs::path& folder) {
    if (fs::exists(folder)) return;
    create_private_folder(folder.parent_path());
    if (mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) fail_with_errno();
}

/// It is never opened here, since closing a file drops the locks that SQLite has on it in this process.
void create_private_file(const fs::path& file) {
    if (mknod(file.c_str(), S_IFREG | S_IRUSR | S_IWUSR, 0) != 0 && errno != EEXIST) fail_with_errno();
    if (!fs::is_regular_file(file)) throw Error("it is not a file");
}

}  // namespace

GameStore::GameStore(const fs::path& file, const WebLimits& limits) try
    : file_(file.empty() ? file : fs::absolute(file)), limits_(limits) {
    if (file_.empty()) {
        prepare();
        return;
    }
    const fs::path folder = fs::path(file_).parent_path();
    create_private_folder(folder);
    create_private_file(file_);
    // Servers that start together take turns, since SQLite does not wait for a change of journal.
    const OpenFile turn(folder, O_RDONLY);
    flock(turn.descriptor(), LOCK_EX);
    prepare();
    for (const char* ending : {"", "-wal", "-shm"}) chmod((file_ + ending).c_str(), S_IRUSR | S_IWUSR);
    tidier_.emplace(file_);
} catch (const std::exception& error) {
    throw BadInput("cannot keep games in " + file.string() + ": " + error.what() +
                   "; name another file with --store, or keep none with --store none");
}

void GameStore::prepare() {
    Database& database = database_.emplace(file_);
    const bool fresh = database.number("SELECT count(*) FROM sqlite_master") == 0;
    if (!fresh && database.number("PRAGMA application_id") != store_mark)
        throw Error("it is another program's database");
    if (database.number("PRAGMA user_version") > store_version) throw Error("a newer gameframe wrote it");

    // A write is then one append to a log, which `tidy` puts on the disk.
    database.run("PRAGMA journal_mode = WAL");
    database.run("PRAGMA synchronous = NORMAL");
    database.run("PRAGMA wal_autocheckpoint = 20000");
    database.run("PRAGMA journal_size_limit = 4000000");

    database.run("BEGIN IMMEDIATE");
    database.run("PRAGMA application_id = " + std::to_string(store_mark));
    database.run("PRAGMA user_version = " + std::to_string(store_version));
    database.run(
        "CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, "
        "changed INTEGER NOT NULL, record TEXT NOT NULL, room TEXT NOT NULL)");
    database.run("CREATE TABLE IF NOT EXISTS ports (port INTEGER UNIQUE)");
    database.run("COMMIT");
}

template <class Work>
auto GameStore::use(const Work& work) try {
    const std::lock_guard lock(mutex_);
    return work(*database_);
} catch (const DatabaseError& error) {
    throw Refusal(Status::cannot_store, std::string("the server cannot use its store of games (") +
                                            error.what() +
                                            "), so nothing was changed; ask its owner to check the disk");
}

std::optional<GameStore::Entry> GameStore::read(std::string_view id) {
    const auto rows = use([id](Database& database) {
        return database.run("SELECT record, room, revision FROM games WHERE id = ?", {id});
    });
    if (rows.empty()) return std::nullopt;
    return Entry{rows[0][0], rows[0][1], std::stoll(rows[0][2])};
}

std::int64_t GameStore::revision(std::string_view id) {
    const auto rows = use(
        [id](Database& database) { return database.run("SELECT revision FROM games WHERE id = ?", {id}); });
    return rows.empty() ? 0 : std::stoll(rows[0][0]);
}

void GameStore::write(std::string_view id, const Entry& entry) {
    const bool first = entry.revision == 1;
    use([&](Database& database) {
        if (first &&
            std::cmp_greater_equal(database.number("SELECT count(*) FROM games"), limits_.kept_games))
            throw Refusal(Status::busy, "the server keeps all the " + std::to_string(limits_.kept_games) +
                                            " games that it may; try again later");
        database.run(first ? "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)"
                           : "UPDATE games SET revision = ?2, changed = ?3, record = ?4, room = ?5 "
                             "WHERE id = ?1 AND revision = ?2 - 1",
                     {id, entry.revision, unix_milliseconds(), entry.record, entry.room});
        if (database.changes() == 0)
            throw Refusal(Status::busy, "the game has moved on at another server; try again");
    });
}

std::vector<std::uint16_t> GameStore::ports() {
    std::vector<std::uint16_t> ports;
    for (const auto& row :
         use([](Database& database) { return database.run("SELECT port FROM ports ORDER BY rowid"); }))
        ports.push_back(static_cast<std::uint16_t>(std::stoi(row[0])));
    return ports;
}

void GameStore::add_port(std::uint16_t port) {
    use([port](Database& database) { database.run("INSERT OR IGNORE INTO ports VALUES (?)", {port}); });
}

void GameStore::tidy() {
    if (const auto now = std::chrono::steady_clock::now(); now >= next_expiry_) {
        next_expiry_ = now + limits_.keep / 1'000;
        use([this](Database& database) {
            database.run("DELETE FROM games WHERE changed < ?", {unix_milliseconds(limits_.keep)});
        });
    }
    if (tidier_) tidier_->run("PRAGMA wal_checkpoint(PASSIVE)");
}

}  // namespace gameframe::web
