#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>

namespace gameframe {

namespace json = boost::json;

inline json::value parse_json(std::string_view text, json::error_code& error) {
    json::parse_options options;
    options.allow_invalid_utf8 = true;  // names are written as they were given
    return json::parse(without_byte_order_mark(text), error, {}, options);
}

/// Reads a stored format: a JSON object that has its `version` under the key `marker`.
/// @throws BadInput, which calls the format `what`.
inline json::value parse_versioned(std::string_view text, const char* marker, std::int64_t version,
                                   const std::string& what) {
    json::error_code error;
    json::value parsed = parse_json(text, error);
    if (error) throw BadInput("this is not " + what + ": its JSON cannot be read (" + error.message() + ")");
    const json::value* found = parsed.is_object() ? parsed.as_object().if_contains(marker) : nullptr;
    if (found == nullptr || !found->is_int64() || found->get_int64() < 1)
        throw BadInput("this is not " + what + ": it has no version under \"" + marker + '"');
    if (found->get_int64() > version)
        throw BadInput("this is " + what + " of version " + std::to_string(found->get_int64()) +
                       "; open it with a newer gameframe");
    return parsed;
}

/// A value in a stored format. Each accessor throws a BadInput that names it unless it is of that type.
class JsonField {
public:
    JsonField(const json::value* value, const char* name) : value_(value), name_(name) {}

    /// False if it is absent or null.
    explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }

    JsonField operator[](const char* key) const { return {object().if_contains(key), key}; }

    const json::object& object() const {
        require(*this && value_->is_object(), "an object");
        return value_->get_object();
    }

    std::string text() const {
        require(*this && value_->is_string(), "text in quotes");
        return {value_->get_string().data(), value_->get_string().size()};
    }

    std::int64_t integer(std::int64_t low, std::int64_t high) const {
        if (!*this || !value_->is_int64() || value_->get_int64() < low || value_->get_int64() > high)
            refuse("a whole number from " + std::to_string(low) + " to " + std::to_string(high));
        return value_->get_int64();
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

}  // namespace gameframe
