#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <gameframe/core/error.hpp>

struct sqlite3;
struct sqlite3_stmt;

namespace gameframe::web {

/// SQLite's words for what went wrong.
class DatabaseError : public Error {
public:
    using Error::Error;
};

/// One connection to SQLite, for one thread at a time.
class Database {
public:
    using Argument = std::variant<std::int64_t, std::string_view>;
    using Row = std::vector<std::string>;

    /// Opens a file that exists, or with no name a database in memory. @throws DatabaseError
    explicit Database(const std::string& file);

    /// Runs one statement, which is compiled only the first time. @throws DatabaseError
    std::vector<Row> run(const std::string& sql, std::initializer_list<Argument> arguments = {});
    /// The number that a query gives.
    std::int64_t number(const std::string& sql) { return std::stoll(run(sql).at(0).at(0)); }
    /// How many rows the last statement changed.
    int changes() const;

private:
    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    void check(int status) const;

    std::unique_ptr<sqlite3, Close> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace gameframe::web
