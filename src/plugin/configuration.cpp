#include <algorithm>

#include <pugixml.hpp>

#include <gameframe/plugin/configuration.hpp>

#include "support/files.hpp"

namespace gameframe {
namespace {

/// Neither letter case nor a namespace's prefix counts.
bool is_element(pugi::xml_node node, std::string_view name) {
    return node.type() == pugi::node_element &&
           lower_case(split(node.name(), ':').back()) == lower_case(name);
}

std::string tag(std::string_view name) { return '<' + printable(name) + '>'; }

/// Whether an attribute is XML's own, such as `xmlns` or `xsi:schemaLocation`.
bool is_xml_attribute(std::string_view name) { return name.starts_with("xml") || name.starts_with("xsi:"); }

/// An element's text, which comments may have cut into pieces.
std::string text_of(pugi::xml_node element) {
    std::string text;
    for (const pugi::xml_node part : element.children()) {
        if (part.type() == pugi::node_element)
            throw BadInput(tag(element.name()) + " holds only a value; move " + tag(part.name()) +
                           " out of it");
        text += part.value();
    }
    if (trimmed(text).empty()) throw BadInput(tag(element.name()) + " is empty; give it a value");
    return std::string(trimmed(text));
}

pugi::xml_node optional_child(pugi::xml_node parent, std::string_view name) {
    pugi::xml_node found;
    for (const pugi::xml_node child : parent.children()) {
        if (!is_element(child, name)) continue;
        if (!found.empty())
            throw BadInput(tag(parent.name()) + " has more than one " + tag(name) + "; keep one");
        found = child;
    }
    return found;
}

pugi::xml_node required_child(pugi::xml_node parent, std::string_view name) {
    const pugi::xml_node child = optional_child(parent, name);
    if (child.empty()) throw BadInput(tag(parent.name()) + " has no " + tag(name) + "; add one");
    return child;
}

/// pugixml's offset is into the text as UTF-8, so only a file in that encoding tells the line.
std::string place_of(const pugi::xml_parse_result& fault, std::string_view text) {
    if (fault.encoding != pugi::encoding_utf8) return " near character " + std::to_string(fault.offset + 1);
    const std::string_view before = text.substr(0, static_cast<std::size_t>(fault.offset));
    return " in line " + std::to_string(std::ranges::count(before, '\n') + 1);
}

class ConfigurationReader {
public:
    explicit ConfigurationReader(const Catalog& catalog) : catalog_(&catalog) {}

    Configuration read(pugi::xml_node root) {
        const pugi::xml_attribute version = root.attribute("version");
        if (!version.empty() && trimmed(version.value()) != "1")
            throw BadInput("its format has version " + quote(version.value()) +
                           ", not 1; use a newer gameframe");

        warn_of_attributes(root, version);
        warn_of_others(root, {"gameFactory"});
        const pugi::xml_node factory = required_child(root, "gameFactory");
        warn_of_others(factory, {"boardClass", "player"});
        const Spec game = spec_in(required_child(factory, "boardClass"));
        result_.game = game.text();
        const std::string& name = catalog_->game(game.name).name;
        for (const pugi::xml_node child : factory.children())
            if (is_element(child, "player")) result_.players.push_back(read_player(child, name));
        if (result_.players.empty()) throw BadInput("<gameFactory> has no <player>; add one for each seat");

        if (const pugi::xml_node interface = root.find_node(is_interface)) {
            if (root.find_node(
                    [&](pugi::xml_node other) { return other != interface && is_interface(other); }))
                throw BadInput("it has more than one <interfaceClass>; keep one");
            result_.interface = read_interface(interface);
        }
        return result_;
    }

private:
    static bool is_interface(pugi::xml_node node) { return is_element(node, "interfaceClass"); }

    static Configuration::Interface read_interface(pugi::xml_node element) {
        const std::string text = text_of(element);
        const std::string name = lower_case(split(text, '.').back());
        if (name == "console" || name == "consoleinterface") return Configuration::Interface::console;
        if (name == "gui" || name == "guiinterface") return Configuration::Interface::gui;
        throw BadInput("there is no interface " + quote(text) + "; choose console or gui");
    }

    void warn_of_others(pugi::xml_node parent, std::initializer_list<std::string_view> known) {
        for (const pugi::xml_node child : parent.children()) {
            if (child.type() != pugi::node_element) continue;
            const auto matches = [child](std::string_view name) { return is_element(child, name); };
            if (std::ranges::any_of(known, matches) || is_interface(child))
                warn_of_attributes(child);
            else if (child.find_node(is_interface)
                         .empty())  // it may be there only to hold the interfaceClass
                result_.warnings.push_back("ignoring the unknown element " + tag(child.name()) + " in " +
                                           tag(parent.name()));
        }
    }

    void warn_of_attributes(pugi::xml_node element, pugi::xml_attribute known = {}) {
        for (const pugi::xml_attribute attribute : element.attributes())
            if (attribute != known && !is_xml_attribute(attribute.name()))
                result_.warnings.push_back("ignoring the attribute " + quote(attribute.name()) + " of " +
                                           tag(element.name()) +
                                           "; write each setting as an element, as in <cutoff>3</cutoff>");
    }

    /// A class element's text, whose name may be an alias.
    Spec spec_in(pugi::xml_node element) const {
        const Spec written = Spec::parse(text_of(element));
        Spec meant = Spec::parse(catalog_->resolve_alias(written.name));
        meant.values.insert(meant.values.end(), written.values.begin(), written.values.end());
        return meant;
    }

    std::string read_player(pugi::xml_node element, const std::string& game) {
        warn_of_others(element, {"playerClass", "cutoff", "evaluator"});
        Spec player = spec_in(required_child(element, "playerClass"));
        const std::vector<Option>& options = catalog_->player(game, player.name).options;

        const auto add = [&](std::string_view from, const std::string& key, const std::string& value) {
            if (std::ranges::any_of(player.values, [&key](const auto& given) { return given.first == key; }))
                throw BadInput(tag(from) + " and " + key + "= both set the same thing; keep one");
            if (std::ranges::find(options, key, &Option::name) == options.end())
                result_.warnings.push_back("ignoring " + tag(from) + ", which the player " + player.name +
                                           " does not use");
            else
                player.values.emplace_back(key, value);
        };
        if (const pugi::xml_node cutoff = optional_child(element, "cutoff")) {
            const auto plies = to_number<unsigned>(text_of(cutoff));
            if (!plies)
                throw BadInput("<cutoff> must be a whole number from 0 up, not " + quote(text_of(cutoff)));
            add("cutoff", "depth", std::to_string(std::min<unsigned>(*plies, default_ply_cap) + 1));
        }
        if (const pugi::xml_node evaluator = optional_child(element, "evaluator")) {
            warn_of_others(evaluator, {"evaluatorClass"});
            add("evaluator", "evaluator", spec_in(required_child(evaluator, "evaluatorClass")).text());
        }
        return player.text();
    }

    const Catalog* catalog_;
    Configuration result_;
};

}  // namespace

Configuration read_configuration(const std::filesystem::path& file, const Catalog& catalog) {
    const std::string text = read_file(file, 1);
    try {
        pugi::xml_document document;
        const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
        if (!parsed)
            throw BadInput("it is not well-formed XML: " + lower_case(parsed.description()) +
                           place_of(parsed, text) +
                           (!text.contains(no_break_space)
                                ? ""
                                : "; if a tag holds one of the file's no-break spaces (U+00A0), type a plain "
                                  "space there"));
        // pugixml allows what XML does not: several roots.
        if (const pugi::xml_node second = document.document_element().next_sibling();
            second.type() == pugi::node_element)
            throw BadInput(tag(second.name()) +
                           " stands after the root element; move it inside, or remove it");
        return ConfigurationReader(catalog).read(document.document_element());
    } catch (const BadInput& error) {
        throw BadInput(printable(file.string()) + ": " + error.what());
    }
}

}  // namespace gameframe
