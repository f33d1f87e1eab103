#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <boost/nowide/utf/utf.hpp>

namespace gameframe {

/// As std::isspace, in any locale.
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

/// What text that is copied from a web page may have in place of a space.
inline constexpr std::string_view no_break_space = "\xc2\xa0";

/// The bytes in the white space character that starts `text`, or 0.
constexpr std::size_t space_length(std::string_view text) {
    if (text.empty()) return 0;
    if (is_space(text.front())) return 1;
    return text.front() == no_break_space.front() && text.starts_with(no_break_space) ? no_break_space.size()
                                                                                      : 0;
}

inline std::string_view trimmed(std::string_view text) {
    while (const std::size_t length = space_length(text)) text.remove_prefix(length);
    while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break_space)))
        text.remove_suffix(is_space(text.back()) ? 1 : no_break_space.size());
    return text;
}

/// `text` up to its first white space.
inline std::string_view first_word(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size() && space_length(text.substr(length)) == 0) ++length;
    return text.substr(0, length);
}

/// Windows editors put this mark at the start of a UTF-8 file.
inline std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    return lower;
}

inline std::string capitalized(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

/// The parts between separators, empty ones too. They point into `text`.
inline std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (;;) {
        const std::size_t end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

/// The runs of characters between white space. They point into `text`.
inline std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    while (!(text = trimmed(text)).empty()) {
        found.push_back(first_word(text));
        text.remove_prefix(found.back().size());
    }
    return found;
}

inline std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

using Utf8 = boost::nowide::utf::utf_traits<char>;

/// One character of UTF-8 text, or else one stray byte, which has no code.
struct Character {
    std::string_view bytes;
    std::optional<char32_t> code{};
};

/// Removes the first character from `text`, which must not be empty.
inline Character take_character(std::string_view& text) {
    auto end = text.begin();
    const auto code = Utf8::decode(end, text.end());
    const Character first = boost::nowide::utf::is_valid_codepoint(code)
                                ? Character{{text.begin(), end}, code}
                                : Character{text.substr(0, 1)};
    text.remove_prefix(first.bytes.size());
    return first;
}

constexpr bool is_printable_ascii(char c) { return c >= ' ' && c <= '~'; }

/// The C0 and C1 controls, the line separators, and what overrides or isolates the direction of text.
constexpr bool is_control(char32_t code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

/// `text` as valid UTF-8 that cannot command a terminal or break a line: each control character and each
/// stray byte becomes `?`. The controls in `kept` stay.
inline std::string printable(std::string_view text, std::string_view kept = {}) {
    std::string safe;
    safe.reserve(text.size());
    for (;;) {
        std::size_t plain = 0;
        while (plain < text.size() && is_printable_ascii(text[plain])) ++plain;
        safe += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.empty()) return safe;
        const auto [bytes, code] = take_character(text);
        safe += code && (!is_control(*code) || kept.contains(bytes)) ? bytes : "?";
    }
}

/// The same for text of several lines.
inline std::string printable_lines(std::string_view text) { return printable(text, "\n"); }

/// The number that is all of `text`, if there is one and it fits.
template <class Number = int>
std::optional<Number> to_number(std::string_view text) {
    Number number{};
    const char* const first = text.data();
    const auto [end, error] = std::from_chars(first, first + text.size(), number);
    if (error != std::errc() || end != first + text.size()) return std::nullopt;
    return number;
}

}  // namespace gameframe
