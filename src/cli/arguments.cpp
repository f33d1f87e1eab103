#include "cli/arguments.hpp"

#include <algorithm>
#include <sstream>

#include <boost/program_options.hpp>

namespace gameframe::cli {
namespace {

namespace po = boost::program_options;

po::options_description describe_flags(const std::vector<Flag>& flags) {
    constexpr unsigned columns = 100;
    po::options_description description("Options", columns);
    for (const Flag& flag : flags) {
        if (flag.value.empty())
            description.add_options()(flag.name.c_str(), flag.help.c_str());
        else
            description.add_options()(flag.name.c_str(), po::value<std::string>()->value_name(flag.value),
                                      flag.help.c_str());
    }
    return description;
}

std::vector<po::option> parse_flags(const std::vector<std::string>& words, const std::vector<Flag>& flags) {
    // With no short flags and no guessing, a value may begin with a dash, as positions do.
    using namespace po::command_line_style;
    const po::options_description description = describe_flags(flags);
    try {
        return po::command_line_parser(words)
            .options(description)
            .style(allow_long | long_allow_adjacent | long_allow_next)
            .run()
            .options;
    } catch (const po::error& error) {
        std::vector<std::string> names;
        names.reserve(flags.size());
        for (const Flag& flag : flags)
            names.push_back("--" + flag.name + (flag.value.empty() ? "" : " " + flag.value));
        throw BadInput(printable(error.what()) + "; this command takes " + one_of(names));
    }
}

/// Whether the word after `flag` is another flag, perhaps misspelt. Only a position may well begin with
/// dashes.
bool looks_like_flag(const std::string& word, const Flag& flag, const std::vector<Flag>& flags) {
    if (!word.starts_with("--")) return false;
    return flag.value == "FILE" ||
           std::ranges::count(flags, word.substr(2, word.find('=') - 2), &Flag::name) > 0;
}

}  // namespace

Arguments::Arguments(const std::vector<std::string>& words, const std::vector<Flag>& flags) {
    for (const po::option& option : parse_flags(words, flags)) {
        const std::string value = option.value.empty() ? "" : option.value.front();
        const auto flag = std::ranges::find(flags, option.string_key, &Flag::name);
        if (flag == flags.end()) {
            operands_.push_back(value);
            continue;
        }
        if (has(flag->name) && !flag->repeatable)
            throw BadInput("--" + flag->name + " is given twice; keep one");
        if (option.original_tokens.size() > 1 && looks_like_flag(value, *flag, flags))
            throw BadInput("--" + flag->name + " needs its " + flag->value + " before " + quote(value) +
                           "; if that is the value, write --" + flag->name + "=" + printable(value));
        values_[flag->name].push_back(value);
    }
}

std::vector<std::string> Arguments::all(const std::string& flag) const {
    return has(flag) ? values_.at(flag) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const std::string& flag) const {
    return has(flag) ? std::optional(values_.at(flag).front()) : std::nullopt;
}

std::optional<std::int64_t> Arguments::integer(const std::string& flag, Option::Range range) const {
    if (!has(flag)) return std::nullopt;
    return range.parse(values_.at(flag).front(), "--" + flag);
}

std::string flag_help(const std::vector<Flag>& flags) {
    std::ostringstream text;
    text << describe_flags(flags);
    return text.str();
}

}  // namespace gameframe::cli
