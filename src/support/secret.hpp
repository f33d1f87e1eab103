#pragma once

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>

#include <sys/random.h>

namespace gameframe {

/// Five bits a character from the operating system, in letters and digits that are not mistaken for each
/// other.
inline std::string fresh_secret(std::size_t length) {
    std::string text(length, '\0');
    if (getentropy(text.data(), length) != 0)
        throw std::system_error(errno, std::generic_category(), "the system gives no random bytes");
    for (char& c : text) c = "0123456789abcdefghjkmnpqrstvwxyz"[c & 31];
    return text;
}

/// Takes the same time wherever the first difference is. Nothing matches an empty secret.
inline bool is_secret(std::string_view given, std::string_view secret) {
    if (secret.empty() || given.size() != secret.size()) return false;
    int difference = 0;
    for (std::size_t i = 0; i < secret.size(); ++i) difference |= given[i] ^ secret[i];
    return difference == 0;
}

}  // namespace gameframe
