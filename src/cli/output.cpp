#include "cli/output.hpp"

#include <iomanip>
#include <iostream>
#include <sstream>

#include <gameframe/players/console/terminal.hpp>

namespace gameframe::cli {

void print(std::string_view line) {
    std::cout << printable_lines(line) << '\n';
    flush_output();
}

void flush_output() {
    if (!std::cout.flush()) throw Error("cannot write to standard output; is the disk full?");
}

void warn(std::string_view message) {
    std::cerr << "gameframe: warning: " << printable_lines(message) << '\n';
}

std::string fixed(double number, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << number;
    return text.str();
}

std::string rate(double count, double seconds) {
    const double speed = count / std::max(seconds, 1e-9);
    if (speed >= 1e6) return fixed(speed / 1e6, 1) + "M/s";
    return speed >= 1e3 ? fixed(speed / 1e3, 1) + "k/s" : fixed(speed, 1) + "/s";
}

std::string table(const std::vector<std::vector<std::string>>& rows, std::string_view alignment) {
    std::vector<std::size_t> widths(alignment.size());
    for (const auto& row : rows)
        for (std::size_t column = 0; column < row.size(); ++column)
            widths.at(column) = std::max(widths.at(column), console::width_of(printable(row[column])));

    std::vector<std::string> lines;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string cell = printable(row[column]);
            const std::string padding(widths[column] - console::width_of(cell), ' ');
            line += (alignment[column] == 'r' ? padding + cell : cell + padding) + "  ";
        }
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return joined(lines, "\n");
}

ProgressLine::ProgressLine() : enabled_(isatty(STDERR_FILENO) == 1) {}

void ProgressLine::show(std::string_view text) {
    if (!enabled_) return;
    // Wrapping is turned off for the line, since a carriage return could not reach the start of a wrapped
    // one.
    std::cerr << "\r\x1b[K\x1b[?7l" + printable(text) + "\x1b[?7h" << std::flush;
    shown_ = true;
    since_shown_ = {};
}

void ProgressLine::clear() {
    if (std::exchange(shown_, false)) std::cerr << "\r\x1b[K" << std::flush;
}

}  // namespace gameframe::cli
