#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include <boost/json/parser.hpp>

#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>
#include <gameframe/support/line_reader.hpp>

#include "support/json_text.hpp"
#include "support/number_text.hpp"

namespace gameframe {

namespace json = boost::json;

/// The value that `text` holds or, if it holds none, why not and how far it was read.
struct ParsedJson {
    explicit ParsedJson(std::string_view text) {
        json::parse_options options;
        options.allow_invalid_utf8 = true;  // 0.1.0 wrote names as they were given
        json::parser parser({}, options);
        read = text.substr(0, parser.write(text, error));
        if (!error) value = parser.release();
    }

    json::value value;
    boost::system::error_code error;
    std::string_view read;
};

/// A value in a stored format. Each accessor throws a BadInput that names it unless it is of that type.
class JsonField {
public:
    JsonField(const json::value* value, const char* name) : value_(value), name_(name) {}

    /// False if it is absent or null.
    explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }

    /// The member with this lower-case key, in any letter case.
    JsonField operator[](const char* key) const {
        if (const json::value* exact = object().if_contains(key)) return {exact, key};
        for (const auto& member : object())
            if (member.key().size() == std::strlen(key) && lower_case(member.key()) == key)
                return {&member.value(), key};
        return {nullptr, key};
    }

    const json::object& object() const {
        require(*this && value_->is_object(), "an object");
        return value_->get_object();
    }

    std::string text() const {
        require(*this && value_->is_string(), "text in quotes");
        return with_stray_bytes({value_->get_string().data(), value_->get_string().size()});
    }

    std::int64_t integer(std::int64_t low, std::int64_t high) const {
        boost::system::error_code error;
        const std::int64_t number = *this ? value_->to_number<std::int64_t>(error) : 0;  // 1.0 is whole too
        if (!*this || error || number < low || number > high)
            refuse("a whole number from " + std::to_string(low) + " to " + std::to_string(high));
        return number;
    }

    double number(double low, double high) const {
        const bool is_number = *this && value_->is_number();
        const double number = is_number ? value_->to_number<double>() : 0;
        if (!is_number || std::isnan(number) || number < low || number > high)
            refuse("a number from " + rounded_text(low, 6) + " to " + rounded_text(high, 6));
        return number;
    }

    bool flag() const {
        require(*this && value_->is_bool(), "true or false");
        return value_->get_bool();
    }

    /// What `read` makes of each item of a list.
    template <class Read>
    auto list(const Read& read) const {
        require(*this && value_->is_array(), "a list");
        std::vector<decltype(read(*this))> items;
        items.reserve(value_->get_array().size());
        for (const json::value& item : value_->get_array()) items.push_back(read(JsonField(&item, name_)));
        return items;
    }

    std::vector<std::string> texts() const {
        return list([](const JsonField& item) { return item.text(); });
    }

    void require(bool holds, const char* wanted) const {
        if (!holds) refuse(wanted);
    }

private:
    [[noreturn]] void refuse(const std::string& wanted) const {
        throw BadInput('"' + std::string(name_) + "\" must hold " + wanted);
    }

    const json::value* value_;
    const char* name_;
};

/// Reads a stored format: a JSON object that has its `version` under the key `marker`.
/// @throws BadInput, which calls the format `what`.
inline json::value parse_versioned(std::string_view text, const char* marker, std::int64_t version,
                                   const std::string& what) {
    ParsedJson parsed(utf8_text(text));
    if (parsed.error) {
        const std::string_view unread = without_byte_order_mark(text).substr(parsed.read.size());
        const std::string_view rest = trimmed(unread);
        const auto line = std::ranges::count(parsed.read, '\n') + 1;
        if (unread.starts_with(no_break_space))
            throw BadInput("JSON does not allow the no-break space (U+00A0)" +
                           (line == 1 ? "" : " in line " + std::to_string(line)) +
                           "; type a plain space in its place");
        throw BadInput("this is not " + what + ": its JSON cannot be read (" + parsed.error.message() +
                       (rest.empty() ? ""
                                     : " at " + quote(trimmed(rest.substr(
                                                    0, std::min<std::size_t>(rest.find('\n'), 20))))) +
                       (rest.empty() || line == 1 ? "" : " in line " + std::to_string(line)) + ')');
    }
    const JsonField root(&parsed.value, "");
    if (!parsed.value.is_object() || !root[marker])
        throw BadInput("this is not " + what + ": it has no version under \"" + marker + '"');
    if (const std::int64_t found = root[marker].integer(1, 1'000'000); found > version)
        throw BadInput("this is " + what + " of version " + std::to_string(found) +
                       "; open it with a newer gameframe");
    return std::move(parsed.value);
}

}  // namespace gameframe
