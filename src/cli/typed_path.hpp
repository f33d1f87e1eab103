#pragma once

#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>

#include "net/command_words.hpp"

namespace gameframe::cli {

/// A file's name as typed at a prompt, where no shell has removed its quotes or expanded its `~`. Spaces and
/// a lone apostrophe need no quotes. @throws BadInput if it is empty.
inline std::string typed_path(std::string_view text) {
    std::string name(text);
    try {
        if (const std::vector<std::string> parts = net::command_words(text); parts.size() == 1)
            name = parts.front();
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch)
                                 // A quote that is never closed is part of the name.
    }
    if (name.empty()) throw BadInput("the file's name is empty; give one");
    const char* const home = std::getenv("HOME");
    return home != nullptr && (name == "~" || name.starts_with("~/")) ? home + name.substr(1) : name;
}

/// `name` as a shell must be given it.
inline std::string shell_word(std::string_view name) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_-+./";
    if (lower_case(name).find_first_not_of(plain) == std::string::npos) return std::string(name);
    std::string word = "'";
    for (const char c : name) word += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
    return word + '\'';
}

}  // namespace gameframe::cli
