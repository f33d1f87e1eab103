#pragma once

#include <cstdlib>
#include <string_view>

#include <gameframe/players/console/console.hpp>
#include <gameframe/support/terminal.hpp>

namespace gameframe {

/// The settings that suit a file descriptor: colour on a terminal, unless NO_COLOR is set, and its width.
inline Console::Settings terminal_settings(int descriptor = standard_output) {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value != nullptr ? value : "");
    };
    Console::Settings settings;
    settings.color = is_terminal(descriptor) && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
    if (const auto width = terminal_width(descriptor)) {
        settings.width = *width;
        settings.wrap = true;
    }
    return settings;
}

}  // namespace gameframe
