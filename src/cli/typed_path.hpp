#pragma once

#include <cstdlib>
#include <string>
#include <string_view>

namespace gameframe::cli {

/// A file's name as typed at a prompt, where no shell has removed its quotes or expanded its `~`.
inline std::string typed_path(std::string_view text) {
    if (text.size() > 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\''))
        text = text.substr(1, text.size() - 2);
    const char* const home = std::getenv("HOME");
    if (home != nullptr && (text == "~" || text.starts_with("~/"))) return home + std::string(text.substr(1));
    return std::string(text);
}

}  // namespace gameframe::cli
