#pragma once

#include <map>
#include <optional>
#include <string>

#include <gameframe/match/report.hpp>

#include "cli/arguments.hpp"

namespace boost::json {
class object;
}

namespace gameframe::cli {

inline const Flag csv_flag{"csv", "", "print the table as CSV"};

/// The moves that a player's games took, in a game with one seat.
struct Lengths {
    double mean = 0;
    std::optional<Interval> interval{};

    /// Empty if there are no games.
    static std::optional<Lengths> of(const Standing& player);
};

/// A player's wins as a share of its games. It must have some.
Interval win_interval(const Standing& player);

/// Such as "+35 (+12 to +58)".
std::string elo_text(const Rating& rating);

std::string report_text(const Report& report);
boost::json::object report_json(const Report& report);
std::string report_csv(const Report& report);

/// @throws BadInput if two formats are asked for.
void require_one_format(const Arguments& arguments);
/// Prints in the format that the flags ask for. `footer` follows the text.
void print_report(const Report& report, const Arguments& arguments, double seconds,
                  const std::string& footer = "");

}  // namespace gameframe::cli
