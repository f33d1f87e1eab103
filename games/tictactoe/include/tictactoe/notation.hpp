#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tictactoe/grid.hpp>

namespace gameframe::tictactoe {

/// A square as "b2", or as "1,1" counted from 0. @throws IllegalMove unless it is on the grid.
Square parse_square(std::string_view text, const Grid& grid);

/// The rows of a position such as "x.o/.x./...": all of one length, and made of x, o and dots.
/// @throws BadInput
std::vector<std::string> parse_rows(std::string_view text);

}  // namespace gameframe::tictactoe
