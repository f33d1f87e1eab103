#pragma once

#include <functional>
#include <string_view>

#include "cli/arguments.hpp"

namespace gameframe::cli {

/// Gives `take` each line of the file in --positions that holds a position, until Ctrl-C. A line for which it
/// throws BadInput is reported with its number. `flush` should write out the answers so far.
/// @returns whether every line was good. @throws BadInput if the file cannot be opened.
bool for_each_position(const Arguments& arguments, const std::function<void(std::string_view line)>& take,
                       const std::function<void()>& flush);

}  // namespace gameframe::cli
