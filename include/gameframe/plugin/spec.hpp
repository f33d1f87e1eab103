#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gameframe/core/limits.hpp>
#include <gameframe/support/text.hpp>

namespace gameframe {

/// A game or a player as people write it: `name`, or `name:key=value,key=value`.
/// A value with a comma goes in double quotes, inside which a double quote is written twice.
struct Spec {
    std::string name;
    std::vector<std::pair<std::string, std::string>> values{};

    /// Names and keys come back in lower case. @throws BadInput
    static Spec parse(std::string_view text);
    /// Text that `parse` reads back as this.
    std::string text() const;
};

/// `key=value` as a Spec writes it, with the value in quotes if it needs them.
inline std::string setting_text(const std::string& key, const std::string& value) {
    if (value.find_first_of(",\"") == std::string::npos && trimmed(value) == value) return key + '=' + value;
    std::string text = key + "=\"";
    for (const char c : value) text.append(c == '"' ? 2 : 1, c);
    return text + '"';
}

/// A time with its unit: "200ms", "1.5s", "5m" or "1h". `what` names it in the error. @throws BadInput
Duration parse_duration(std::string_view text, std::string_view what);

/// A size with its unit: "512KB", "64MB" or "2GB", in powers of 1024. @throws BadInput
Bytes parse_bytes(std::string_view text, std::string_view what);

}  // namespace gameframe
