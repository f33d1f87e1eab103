#pragma once

// The `info` line, from both ends. UCI counts a mate in the winner's moves, and UGI in plies.

#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/analysis.hpp>
#include <gameframe/core/iboard.hpp>
#include <gameframe/core/limits.hpp>

#include "net/dialect.hpp"

namespace gameframe::net {

std::string info_line(const Analysis& analysis, Duration elapsed, Dialect dialect);

/// Gathers what it understands from the `info` lines of one search.
class InfoReader {
public:
    explicit InfoReader(Dialect dialect) : dialect_(dialect) {}

    /// Takes the words after `info`.
    void read(std::string_view info);
    /// The engine's last word. Its line is `best`, and then as much of the pv as follows from that.
    Analysis analysis(const IBoard& board, const IMove& best) const;

private:
    void read_score(std::string_view unit, int number, bool exact);

    Dialect dialect_;
    Analysis analysis_;
    std::vector<std::string> pv_;
};

}  // namespace gameframe::net
