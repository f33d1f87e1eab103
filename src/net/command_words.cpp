// Written out, since wordexp() expands, and Boost's splitters drop inner quotes and empty words.

#include "net/command_words.hpp"

#include <utility>

#include <gameframe/core/text.hpp>

namespace gameframe::net {
namespace {

/// Whether a backslash protects `next`, inside the quote `open` or, if that is 0, outside any.
bool is_escapable(char next, char open) {
    return open == 0 || (open == '"' && std::string_view("$`\"\\\n").contains(next));
}

}  // namespace

std::vector<std::string> command_words(std::string_view command) {
    std::vector<std::string> found;
    bool in_word = false;
    const auto word = [&]() -> std::string& {
        return std::exchange(in_word, true) ? found.back() : found.emplace_back();
    };
    char open = 0;
    for (std::size_t i = 0; i < command.size(); ++i) {
        const char c = command[i];
        if (c == '\\' && i + 1 < command.size() && is_escapable(command[i + 1], open)) {
            if (command[++i] != '\n') word() += command[i];
        } else if (open != 0 && c == open) {
            open = 0;
        } else if (open == 0 && (c == '\'' || c == '"')) {
            open = c;
            word();  // even if the quotes hold nothing
        } else if (open == 0 && is_space(c)) {
            in_word = false;
        } else {
            word() += c;
        }
    }
    if (open != 0)
        throw BadInput(std::string("a ") + open + " in the command " + quote(command) +
                       " is never closed; close it, or put a backslash before it");
    return found;
}

}  // namespace gameframe::net
