#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/number_text.hpp"

namespace gameframe::cli {

/// Writes a line to standard output at once, without control characters. @throws Error if it cannot be
/// written.
void print(std::string_view line);
/// @throws Error if anything sent to standard output could not be written.
void flush_output();
void warn(std::string_view message);

std::string fixed(double number, int decimals);
/// A speed, such as "12.3M/s".
std::string rate(double count, double seconds);

/// Lays rows out in columns, two spaces apart. `alignment` has an `l` or an `r` for each column.
std::string table(const std::vector<std::vector<std::string>>& rows, std::string_view alignment);

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

/// One line of standard error that is rewritten as work goes on, and then erased. It shows only on a
/// terminal.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    /// Whether it is time for another `show`: at most ten times a second.
    bool due() const { return enabled_ && since_shown_.seconds() >= 0.1; }
    void show(std::string_view text);
    void clear();

private:
    bool enabled_;
    bool shown_ = false;
    Stopwatch since_shown_;
};

}  // namespace gameframe::cli
