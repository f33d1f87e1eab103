#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <string>

namespace gameframe {

/// The shortest text that reads back as exactly `number`.
template <class Real>
std::string exact_text(Real number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

/// 1234567 as "1,234,567".
inline std::string with_commas(std::uint64_t number) {
    std::string text = std::to_string(number);
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

/// `number` to so many significant digits, such as "0.00013".
inline std::string rounded_text(double number, int significant) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                         std::chars_format::general, significant)
                               .ptr};
}

}  // namespace gameframe
