#pragma once

#include <cstddef>
#include <optional>

#include <sys/ioctl.h>
#include <unistd.h>

namespace gameframe {

inline constexpr int standard_output = STDOUT_FILENO;

inline bool is_terminal(int descriptor) { return isatty(descriptor) == 1; }

/// Empty unless the descriptor is a terminal that tells.
inline std::optional<std::size_t> terminal_width(int descriptor) {
    winsize size{};
    if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
    return size.ws_col;
}

}  // namespace gameframe
