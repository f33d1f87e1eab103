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

/// The length of a player's games, in a game with one side. Empty if there are none.
std::optional<Mean> mean_moves(const Standing& player);

/// A player's wins as a share of its games. It must have some.
Interval win_interval(const Standing& player);

/// Empty if none of the player's games has points.
std::optional<Mean> mean_points(const Standing& player);
/// A pair's mean difference in points. Empty if the game has none.
std::optional<Mean> mean_lead(const Report& report, const Tally& pair);
/// What a verdict rests on: the lead of the first of two players, in points or in Elo as the report says.
std::optional<Mean> first_lead(const Report& report);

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
