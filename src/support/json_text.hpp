#pragma once

// JSON must be UTF-8, though a file's name or an engine's words need not be. Each stray byte is written as a
// private-use character of its own, so that a saved game gives back exactly the text that it was given.

#include <algorithm>
#include <array>
#include <cstdio>
#include <iterator>
#include <string>
#include <string_view>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include <gameframe/support/text.hpp>

namespace gameframe {

/// The byte 0x80 is written as U+10FE80, and so on up to 0xff.
inline constexpr char32_t stray_byte_base = 0x10fe00;

/// An object, array, string or value as JSON that is valid UTF-8, with no character that a terminal obeys.
template <class Json>
std::string serialized(const Json& value) {
    std::string raw = boost::json::serialize(value);
    if (std::ranges::all_of(raw, is_printable_ascii)) return raw;
    std::string text;
    for (std::string_view rest = raw; !rest.empty();) {
        const Character next = take_character(rest);
        if (!next.code) {
            Utf8::encode(stray_byte_base + static_cast<unsigned char>(next.bytes.front()),
                         std::back_inserter(text));
        } else if (is_control(*next.code)) {
            std::array<char, 12> escape{};
            std::snprintf(escape.data(), escape.size(), "\\u%04x", static_cast<unsigned>(*next.code));
            text += escape.data();
        } else {
            text += next.bytes;
        }
    }
    return text;
}

/// The text that `serialized` wrote as this string.
inline std::string with_stray_bytes(std::string_view text) {
    if (!text.contains('\xf4')) return std::string(text);  // no character is that high
    std::string original;
    while (!text.empty()) {
        const Character next = take_character(text);
        if (const char32_t byte = next.code.value_or(0) - stray_byte_base; byte >= 0x80 && byte <= 0xff)
            original += static_cast<char>(byte);
        else
            original += next.bytes;
    }
    return original;
}

}  // namespace gameframe
