#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gameframe/match/record.hpp>

#include "cli/arguments.hpp"
#include "cli/output.hpp"

namespace gameframe::cli {

/// Saves one game, each time in place of what it last saved to that file.
class Saver {
public:
    /// `current` gives the game as it stands, and `resumed` is what --resume found.
    Saver(std::function<Record()> current, const Arguments& arguments, const std::optional<Record>& resumed);

    /// Brings the file of --save up to date.
    void keep();
    /// The same during the game, which a failing disk should not end. Unless `now`, quick moves are saved in
    /// batches.
    void keep_while_playing(bool now);
    /// Carries out the console's `save FILE`, and returns the answer.
    std::string obey(std::string_view file);

private:
    void save(const std::string& file);

    std::function<Record()> current_;
    std::optional<std::string> kept_in_;
    std::optional<std::string> last_file_;
    std::vector<std::pair<std::filesystem::path, Record>> saved_;
    Stopwatch since_saved_;
};

}  // namespace gameframe::cli
