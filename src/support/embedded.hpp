#pragma once

#include <string_view>
#include <vector>

namespace gameframe {

/// A text file that the build compiled in: see cmake/Embed.cmake.
struct EmbeddedFile {
    std::string_view name;
    std::string_view contents;
};

/// The project that `gameframe new` writes.
std::vector<EmbeddedFile> starter_files();
/// The page that the web server sends.
std::vector<EmbeddedFile> page_files();

}  // namespace gameframe
