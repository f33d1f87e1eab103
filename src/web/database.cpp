#include "web/database.hpp"

#include <sqlite3.h>

namespace gameframe::web {

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }
void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::string& file) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(file.empty() ? ":memory:" : file.c_str(), &opened,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(opened);
    check(status);
    sqlite3_busy_timeout(opened, 5'000);  // another server may be writing
}

void Database::check(int status) const {
    if (status != SQLITE_OK) throw DatabaseError(sqlite3_errmsg(connection_.get()));
}

std::vector<Database::Row> Database::run(const std::string& sql, std::initializer_list<Argument> arguments) {
    auto& kept = statements_[sql];
    sqlite3_stmt* statement = kept.get();
    if (statement == nullptr) {
        check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr));
        kept.reset(statement);
    }
    for (int place = 1; const Argument& argument : arguments) {
        if (const auto* text = std::get_if<std::string_view>(&argument))
            check(sqlite3_bind_text64(statement, place++, text->data(), text->size(), SQLITE_STATIC,
                                      SQLITE_UTF8));
        else
            check(sqlite3_bind_int64(statement, place++, std::get<std::int64_t>(argument)));
    }
    std::vector<Row> rows;
    while (sqlite3_step(statement) == SQLITE_ROW) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < sqlite3_column_count(statement); ++column) {
            const unsigned char* text = sqlite3_column_text(statement, column);
            row.emplace_back(text == nullptr ? "" : reinterpret_cast<const char*>(text));
        }
    }
    check(sqlite3_reset(statement));  // which repeats the error of the last step
    return rows;
}

int Database::changes() const { return sqlite3_changes(connection_.get()); }

}  // namespace gameframe::web
