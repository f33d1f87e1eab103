#pragma once

#include <cstdlib>
#include <string_view>

#include <sys/ioctl.h>
#include <unistd.h>

#include <gameframe/players/console/console.hpp>

namespace gameframe {

/// The settings that suit a file descriptor: colour on a terminal, unless NO_COLOR is set, and its width.
inline Console::Settings terminal_settings(int descriptor = STDOUT_FILENO) {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value != nullptr ? value : "");
    };
    Console::Settings settings;
    settings.color = isatty(descriptor) == 1 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
    winsize size{};
    if (ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
        settings.width = size.ws_col;
        settings.wrap = true;
    }
    return settings;
}

}  // namespace gameframe
