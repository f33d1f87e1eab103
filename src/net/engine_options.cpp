#include "net/engine_options.hpp"

#include <limits>

#include <gameframe/plugin/options.hpp>
#include <gameframe/plugin/spec.hpp>

#include "net/ugi_position.hpp"

namespace gameframe::net {

EngineOptions read_engine_options(std::string_view text) {
    std::string spec = "options:";
    bool quoted = false;
    for (const std::string_view part : split(text, ',')) {
        const bool name_alone = !quoted && !trimmed(part).empty() && !part.contains('=');
        if (quoted || !trimmed(part).empty()) spec += std::string(part) + (name_alone ? "=," : ",");
        quoted = quoted != (std::ranges::count(part, '"') % 2 == 1);
    }
    return Spec::parse(spec).values;
}

void OfferedOptions::add(std::string_view declaration) {
    const std::vector<std::string_view> parts = words(declaration);
    if (parts.size() < 2 || lower_case(parts.front()) != "name") return;
    const auto type = std::find(parts.begin() + 2, parts.end(), "type");
    Offer offer{joined({parts.begin() + 1, type}, " "), "", ""};
    if (parts.end() - type > 1) {
        offer.type = lower_case(type[1]);
        offer.details = lower_case(joined({type + 2, parts.end()}, " "));
    }
    offers_.push_back(std::move(offer));
}

const OfferedOptions::Offer* OfferedOptions::find(const std::string& name) const {
    const auto found = std::ranges::find(offers_, lower_case(name),
                                         [](const Offer& offer) { return lower_case(offer.name); });
    return found == offers_.end() ? nullptr : &*found;
}

std::vector<std::string> OfferedOptions::commands(const std::string& game, const EngineOptions& wanted,
                                                  Dialect dialect) const {
    // UGI does not promise that letter case is ignored, so a name goes back as the engine spelt it.
    std::vector<std::string> lines;
    if (const Offer* offer = find("Game"))
        lines.push_back("setoption name " + offer->name + " value " + game);
    for (const auto& [name, value] : wanted) {
        const Offer* offer = find(name);
        if (offer == nullptr) {
            std::vector<std::string> names;
            names.reserve(offers_.size());
            for (const Offer& other : offers_) names.push_back(other.name);
            throw BadInput("the engine has no option " + quote(name) +
                           (names.empty() ? "" : "; use " + printable(one_of(names))));
        }
        lines.push_back("setoption name " + offer->name);
        if (offer->type != "button" || !value.empty())
            lines.back() += " value " + (dialect == Dialect::uci ? offer->checked(value) : value);
    }
    return lines;
}

// An engine ignores a bad value in silence, and would play a whole match at another strength than was meant.
std::string OfferedOptions::Offer::checked(const std::string& value) const {
    const std::string what = "the engine's option " + quote(name);
    std::string plain = lower_case(value);
    if (type == "spin") {
        const auto bound = [this](std::string_view key) {
            return to_number<std::int64_t>(
                first_word(split_command_word(skip_unknown_words(details, {key})).second));
        };
        using Widest = std::numeric_limits<std::int64_t>;
        const Option::Range range{bound("min").value_or(Widest::min()), bound("max").value_or(Widest::max())};
        return std::to_string(range.parse(value, what));
    }
    if (type == "check") {
        if (plain != "true" && plain != "false")
            throw BadInput(what + " must be true or false, not " + quote(value));
        return plain;
    }
    if (type == "combo" && !(details + " var ").contains("var " + plain + " var "))
        throw BadInput(what + " cannot be " + quote(value) + "; it offers " + printable(details));
    if (type == "button") throw BadInput(what + " is a button; give its name alone");
    return value.empty() ? "<empty>" : value;
}

}  // namespace gameframe::net
