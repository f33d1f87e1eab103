#pragma once

// UGI is UCI made general, so one runner and one engine speak both.

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include <gameframe/support/text.hpp>

namespace gameframe::net {

enum class Dialect : std::uint8_t { ugi, uci };

/// The first command, which also begins `ugiok` and `uginewgame`.
inline std::string greeting(Dialect dialect) { return dialect == Dialect::uci ? "uci" : "ugi"; }

/// `line` from the first of the `known` words on, as UCI has both sides read it. Empty if it has none.
inline std::string_view skip_unknown_words(std::string_view line,
                                           std::initializer_list<std::string_view> known) {
    for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(first_word(line).size())))
        if (std::ranges::find(known, lower_case(first_word(line))) != known.end()) break;
    return line;
}

}  // namespace gameframe::net
