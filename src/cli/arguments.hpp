#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <gameframe/plugin/options.hpp>

namespace gameframe::cli {

struct Flag {
    std::string name;
    std::string value;  ///< What the value is called in the help. Empty for a switch.
    std::string help;
    bool repeatable = false;
};

/// The words after a command's name, sorted into flags and operands.
class Arguments {
public:
    /// @throws BadInput for an unknown or repeated flag, or a missing value.
    Arguments(const std::vector<std::string>& words, const std::vector<Flag>& flags);

    const std::vector<std::string>& operands() const { return operands_; }
    bool has(const std::string& flag) const { return values_.contains(flag); }
    std::vector<std::string> all(const std::string& flag) const;
    std::optional<std::string> text(const std::string& flag) const;
    /// @throws BadInput unless the flag is absent or a whole number in the range.
    std::optional<std::int64_t> integer(const std::string& flag, Option::Range range) const;

private:
    std::vector<std::string> operands_;
    std::map<std::string, std::vector<std::string>> values_;
};

/// The flags as a table for --help.
std::string flag_help(const std::vector<Flag>& flags);

}  // namespace gameframe::cli
