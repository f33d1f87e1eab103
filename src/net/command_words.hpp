#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gameframe::net {

/// The words of a command, by the quoting rules of a POSIX shell. Nothing is expanded, and `;`, `|`, `>` and
/// `#` are letters like any other. @throws BadInput if a quote is never closed.
std::vector<std::string> command_words(std::string_view command);

}  // namespace gameframe::net
