#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace gameframe::test {

/// A temporary folder that is removed with all that is in it.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string path(std::string_view name = "") const { return folder_ / name; }
    /// Writes a file, and returns its path.
    std::string write(std::string_view name, std::string_view contents) const;

private:
    std::filesystem::path folder_;
};

std::string read_file(const std::filesystem::path& file);

struct Run {
    int status;  ///< The exit status, or 128 plus the signal that ended the program.
    std::string out;
    std::string err;
};

/// The path of one of the programs that this build made.
std::string program_path(std::string_view name);
/// A path in the source tree.
std::string source_path(std::string_view relative);

/// Runs a command without a shell, with `input` on its standard input, and waits for it.
Run run(const std::vector<std::string>& command, std::string_view input = "");
Run run_gameframe(std::vector<std::string> arguments, std::string_view input = "");

inline bool contains(std::string_view text, std::string_view part) { return text.contains(part); }

}  // namespace gameframe::test
