#pragma once

// Text for reading moves, and for saying what was wrong with them.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/support/text.hpp>

namespace gameframe {

/// `text` in lower case and without white space: the form in which typed moves are compared.
inline std::string normalized(std::string_view text) {
    std::string plain = lower_case(text);
    std::erase_if(plain, [](char c) { return is_space(c); });
    if (!plain.contains(no_break_space)) return plain;
    std::string bare;
    for (const std::string_view word : words(plain)) bare += word;
    return bare;
}

/// "a, b or c", cut short after `most` choices.
[[gnu::cold]] inline std::string one_of(const std::vector<std::string>& choices, std::size_t most = 40) {
    std::string text;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (i == most) return text + " or " + std::to_string(choices.size() - most) + " more";
        if (i > 0) text += i + 1 == choices.size() ? " or " : ", ";
        text += choices[i];
    }
    return text;
}

/// A user's text as an error message shows it: in quotes, printable and short.
[[gnu::cold]] inline std::string quote(std::string_view text) {
    constexpr std::size_t longest = 200;
    std::string_view rest = text;
    for (std::size_t count = 0; count < longest && !rest.empty(); ++count) take_character(rest);
    text.remove_suffix(rest.size());
    return '\'' + printable(text) + (rest.empty() ? "'" : "...'");
}

}  // namespace gameframe
