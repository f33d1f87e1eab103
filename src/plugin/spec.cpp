#include <cmath>
#include <map>
#include <optional>

#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>
#include <gameframe/plugin/spec.hpp>

namespace gameframe {
namespace {

/// Removes one value from the front of `rest`, up to its comma.
std::string take_value(std::string_view& rest) {
    rest = trimmed(rest);
    if (!rest.starts_with('"')) {
        const std::string_view value = rest.substr(0, rest.find(','));
        rest.remove_prefix(value.size());
        return std::string(trimmed(value));
    }
    std::string value;
    for (;;) {
        const std::size_t end = rest.find('"', 1);
        if (end == std::string_view::npos)
            throw BadInput("the quote in " + quote(rest) + " is never closed; add one");
        value += rest.substr(1, end - 1);
        rest.remove_prefix(end + 1);
        if (!rest.starts_with('"')) break;
        value += '"';
    }
    rest = trimmed(rest);
    if (!rest.empty() && !rest.starts_with(','))
        throw BadInput("a comma must follow a quoted value, not " + quote(rest));
    return value;
}

/// A number and its unit, as a count of the smallest unit.
std::optional<double> parse_quantity(std::string_view text, const std::map<std::string, double>& units) {
    const std::string plain = lower_case(trimmed(text));
    const std::string_view digits = std::string_view(plain).substr(0, plain.find_first_not_of("0123456789."));
    const auto number = to_number<double>(digits);
    const auto unit = units.find(std::string(trimmed(std::string_view(plain).substr(digits.size()))));
    constexpr double largest = 1e15;  // 31 years, or 900 TB
    if (!number || unit == units.end() || *number * unit->second > largest) return std::nullopt;
    return std::round(*number * unit->second);
}

}  // namespace

Spec Spec::parse(std::string_view text) {
    const std::size_t colon = text.find(':');
    Spec spec{lower_case(trimmed(text.substr(0, colon)))};
    std::string_view rest = colon == std::string_view::npos ? "" : trimmed(text.substr(colon + 1));
    while (!rest.empty()) {
        const std::size_t equals = rest.find_first_of("=,");
        if (equals == std::string_view::npos || rest[equals] != '=')
            throw BadInput("cannot read " + quote(rest.substr(0, equals)) + " in " + quote(spec.name) +
                           "; write name:key=value,key=value, and put a value with a comma in double quotes");
        std::string key = lower_case(trimmed(rest.substr(0, equals)));
        rest.remove_prefix(equals + 1);
        spec.values.emplace_back(std::move(key), take_value(rest));
        if (!rest.empty()) rest = trimmed(rest.substr(1));
    }
    return spec;
}

std::string Spec::text() const {
    std::vector<std::string> pairs;
    pairs.reserve(values.size());
    for (const auto& [key, value] : values) pairs.push_back(setting_text(key, value));
    return pairs.empty() ? name : name + ':' + joined(pairs, ",");
}

Duration parse_duration(std::string_view text, std::string_view what) {
    const auto count =
        parse_quantity(text, {{"us", 1}, {"ms", 1e3}, {"s", 1e6}, {"m", 60e6}, {"min", 60e6}, {"h", 3600e6}});
    if (!count)
        throw BadInput(std::string(what) + " must be a time with its unit, such as 200ms, 1.5s or 5m, not " +
                       quote(text));
    return Duration(static_cast<Duration::rep>(*count));
}

Bytes parse_bytes(std::string_view text, std::string_view what) {
    std::map<std::string, double> units{{"b", 1}};
    double size = 1;
    for (const std::string prefix : {"k", "m", "g", "t"}) {
        size *= 1024;
        units[prefix] = units[prefix + "b"] = units[prefix + "ib"] = size;
    }
    const auto count = parse_quantity(text, units);
    if (!count)
        throw BadInput(std::string(what) + " must be a size with its unit, such as 512KB, 64MB or 2GB, not " +
                       quote(text));
    return Bytes(static_cast<std::size_t>(*count));
}

}  // namespace gameframe
