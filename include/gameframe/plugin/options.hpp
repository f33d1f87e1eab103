#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>

namespace gameframe {

/// A key that a game or a player takes, as in `alphabeta:depth=6`.
struct Option {
    struct Range {
        std::int64_t low;
        std::int64_t high;

        /// @throws BadInput, which calls the number `what`, unless `text` is a whole number in the range.
        std::int64_t parse(std::string_view text, const std::string& what) const {
            const auto number = to_number<std::int64_t>(trimmed(text));
            if (!number || *number < low || *number > high)
                throw BadInput(what + " must be a whole number from " + std::to_string(low) + " to " +
                               std::to_string(high) + ", not " + quote(text));
            return *number;
        }
    };

    std::string name;
    std::string help;
    std::optional<std::string> fallback{};  ///< The value when none is given.
    std::optional<Range> range{};           ///< Set for a whole number.
    /// The value tells what a seat may not see, so it is left out wherever options are shown or sent.
    bool secret = false;
    /// The value names a file, so only the command line may give it, never another file or a page.
    bool names_file = false;

    /// A whole number in a range, both ends included.
    static Option integer(std::string name, std::optional<std::int64_t> fallback, Range range,
                          std::string help) {
        return {std::move(name), std::move(help),
                fallback ? std::optional(std::to_string(*fallback)) : std::nullopt, range};
    }
};

/// The values of some declared options, each checked as it is set.
class Options {
public:
    /// `owner` names the game or player in messages.
    Options(std::string owner, std::vector<Option> declared)
        : owner_(std::move(owner)), declared_(std::move(declared)), given_(declared_.size()) {}

    /// @throws BadInput for an unknown key, a repeated one, or a number out of range.
    void set(std::string_view name, std::string_view value) {
        const std::size_t index = find(name);
        if (given_[index])
            throw BadInput(owner_ + ": " + declared_[index].name + " is given twice; keep one");
        given_[index] = checked(declared_[index], value);
    }

    /// Sets an option to what a position shows it to be. @throws BadInput if it was given otherwise.
    void imply(std::string_view name, std::int64_t value) {
        const std::size_t index = find(name);
        const std::string& key = declared_[index].name;
        const std::string text = std::to_string(value);
        if (given_[index] && given_[index] != text)
            throw BadInput(owner_ + ": the position has " + key + "=" + text + ", which contradicts " + key +
                           "=" + *given_[index] + "; drop the option or change the position");
        given_[index] = checked(declared_[index], text);
    }

    /// Whether the option was set, and does not just have its fallback.
    bool given(std::string_view name) const { return given_[find(name)].has_value(); }

    /// The option's value or its fallback, if it has either.
    std::optional<std::string> text(std::string_view name) const {
        const std::size_t index = find(name);
        return given_[index] ? given_[index] : declared_[index].fallback;
    }

    /// The value of a whole-number option that was given or has a fallback.
    template <class Number = int>
    Number integer(std::string_view name) const {
        const auto number = to_number<Number>(text(name).value_or(""));
        if (!number) throw BadInput(owner_ + " needs a whole number for " + std::string(name));
        return *number;
    }

    const std::string& owner() const { return owner_; }
    const std::vector<Option>& declared() const { return declared_; }

private:
    std::size_t find(std::string_view name) const {
        // A game reads its options at each deal, and spells them as it declared them.
        for (std::size_t index = 0; index < declared_.size(); ++index)
            if (declared_[index].name == name) return index;
        const std::string wanted = lower_case(name);
        for (std::size_t index = 0; index < declared_.size(); ++index)
            if (lower_case(declared_[index].name) == wanted) return index;
        refuse(name);
    }

    [[noreturn, gnu::cold]] void refuse(std::string_view name) const {
        std::vector<std::string> names;
        names.reserve(declared_.size());
        for (const Option& option : declared_) names.push_back(option.name);
        throw BadInput(owner_ + " has no option " + quote(name) +
                       (names.empty() ? "; it takes none" : "; use " + one_of(names)));
    }

    std::string checked(const Option& option, std::string_view value) const {
        if (!option.range) return std::string(value);
        return std::to_string(option.range->parse(value, owner_ + ": " + option.name));
    }

    std::string owner_;
    std::vector<Option> declared_;
    std::vector<std::optional<std::string>> given_;
};

}  // namespace gameframe
