#pragma once

#include <filesystem>
#include <string_view>

#include <gameframe/plugin/catalog.hpp>

namespace gameframe::fuzz {

/// All eight games, and no player that could start a program or wait for a person.
const Catalog& catalog();

/// A file that holds `contents` until the next call.
std::filesystem::path file_with(std::string_view contents);

/// Removes the first line from `text`, and returns it without its end.
std::string_view take_line(std::string_view& text);

/// Reports a finding unless the promise holds.
void expect(bool holds, const char* promise);

/// Whether `read` ends without a BadInput.
template <class Read>
bool accepts(const Read& read) {
    try {
        read();
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

}  // namespace gameframe::fuzz
