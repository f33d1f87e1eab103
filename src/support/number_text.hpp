#pragma once

#include <array>
#include <charconv>
#include <string>

namespace gameframe {

/// The shortest text that reads back as exactly `number`.
template <class Real>
std::string exact_text(Real number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

}  // namespace gameframe
