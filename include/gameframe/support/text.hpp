#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gameframe {

/// As std::isspace, in any locale.
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

inline std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

/// `text` up to its first white space.
inline std::string_view first_word(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size() && !is_space(text[length])) ++length;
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

/// `text` with its control characters replaced, so that it cannot command a terminal or break a line.
inline std::string printable(std::string_view text) {
    std::string safe(text);
    for (char& c : safe)
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') c = '?';
    return safe;
}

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
