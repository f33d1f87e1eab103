#include "cli/position_file.hpp"

#include <algorithm>
#include <fstream>
#include <iostream>

#include <gameframe/core/text.hpp>
#include <gameframe/support/line_reader.hpp>

#include "cli/interrupt.hpp"
#include "cli/output.hpp"
#include "cli/position_reader.hpp"

namespace gameframe::cli {

bool for_each_position(const Arguments& arguments, const std::function<void(std::string_view line)>& take,
                       const std::function<void()>& flush) {
    if (arguments.has("position") || arguments.has("moves"))
        throw BadInput("--positions cannot go with --position or --moves; drop one");
    const std::string path = arguments.text("positions").value();
    std::ifstream file;
    if (path != "-") file.open(path);
    if (!file)
        throw BadInput("cannot open " + quote(path) + "; check the name, or give - for standard input");
    std::istream& in = path == "-" ? std::cin : file;
    const std::string source = path == "-" ? "standard input" : printable(path);

    const std::stop_token stop = interrupt_token();
    std::uint64_t number = 1;
    bool any = false;
    bool all_read = true;
    Stopwatch since_flush;
    const auto report = [&](const BadInput& error) {
        flush();
        std::cerr << "gameframe: " << source << ", line " << number << ": " << printable_lines(error.what())
                  << '\n';
        all_read = false;
    };
    const auto read = [&](std::string_view line) {
        try {
            if (!without_comment(line).empty() && !stop.stop_requested()) any = true, take(line);
        } catch (const BadInput& error) {
            report(error);
        }
        ++number;
        // Whoever sends positions one at a time is waiting for the last answer.
        if (in.rdbuf()->in_avail() <= 0 || since_flush.seconds() > 0.1) flush(), since_flush = {};
    };

    LineReader lines(in, 1);
    try {
        for (std::optional<std::string_view> text; !stop.stop_requested() && (text = lines.next());) {
            while (text->ends_with('\r')) text->remove_suffix(1);
            // Spreadsheets on a Mac end lines with a bare CR, which a game would skip as a space.
            std::ranges::for_each(split(*text, '\r'), read);
        }
    } catch (const BadInput& error) {
        report(error);  // and stop, since a line that is too long may never end
    } catch (...) {
        flush();
        throw;
    }
    flush();
    if (!any && all_read && !stop.stop_requested()) warn(source + " holds no position");
    return all_read;
}

}  // namespace gameframe::cli
