#include <cmath>
#include <map>

#include <gameframe/match/weights.hpp>

#include "support/files.hpp"
#include "support/json_fields.hpp"
#include "support/locked_file.hpp"
#include "support/number_text.hpp"

namespace gameframe {
namespace {

constexpr int weights_version = 1;

std::string json_text(const std::string& text) { return serialized(json::string(text)); }

}  // namespace

Weights Weights::read(const std::filesystem::path& file) {
    const std::string text = read_file(file, 64);
    try {
        const json::value parsed =
            parse_versioned(text, "gameframe_weights", weights_version, "a weights file");
        const JsonField root(&parsed, "");
        Weights weights{normalized(root["game"].text()), normalized(root["evaluator"].text())};
        for (const auto& entry : root["weights"].object()) {
            const json::value& number = entry.value();
            // Written to refuse NaN too, which is what Boost.JSON 1.81 makes of 0e999.
            if (!number.is_number() || !(std::abs(number.to_number<double>()) <= 1e15))
                throw BadInput("the weight of " + quote(entry.key()) + " must be a number within 1e15 of 0");
            weights.by_feature.emplace_back(entry.key(), static_cast<float>(number.to_number<double>()));
        }
        return weights;
    } catch (const BadInput& error) {
        throw BadInput(printable(file.string()) + ": " + error.what());
    }
}

void Weights::require_room(const std::filesystem::path& file) const {
    if (!has_contents(file)) return;
    try {
        if (const Weights other = read(file); other.game != game || other.evaluator != evaluator)
            throw BadInput(printable(file.string()) + " holds weights for " + quote(other.evaluator) +
                           " of " + quote(other.game));
    } catch (const BadInput& error) {
        throw BadInput(std::string(error.what()) + "; the file is left alone, so name another");
    }
}

std::string Weights::text() const {
    // Laid out by hand, a weight a line, since people read these files and compare them.
    std::vector<std::string> lines;
    lines.reserve(by_feature.size());
    for (const auto& [name, weight] : by_feature) {
        if (!std::isfinite(weight)) throw Error("the weight of " + quote(name) + " is not a number");
        lines.push_back("    " + json_text(name) + ": " + exact_text(weight));
    }
    return "{\n  \"gameframe_weights\": " + std::to_string(weights_version) +
           ",\n  \"game\": " + json_text(game) + ",\n  \"evaluator\": " + json_text(evaluator) +
           ",\n  \"weights\": {\n" + joined(lines, ",\n") + "\n  }\n}\n";
}

void Weights::write(const std::filesystem::path& file) const {
    const std::string contents = text();
    require_plain_file(file);
    LockedFile locked(file, LockedFile::Hold::briefly);
    require_room(file);
    locked.replace(contents);
}

std::shared_ptr<const IEvaluator> Weights::applied_to(const IEvaluator* base) const {
    const ITunable& target = tunable(base);
    const std::string source = "the weights for " + quote(evaluator) + " of " + quote(game);
    std::map<std::string, float> unused;
    for (const auto& [name, weight] : by_feature)
        if (!unused.emplace(normalized(name), weight).second)
            throw BadInput(source + " have the feature " + quote(name) + " twice; keep one");
    std::vector<float> values;
    for (const Feature& feature : target.features()) {
        const auto found = unused.extract(normalized(feature.name));
        if (!found)
            throw BadInput(source + " lack the feature " + quote(feature.name) + "; add it, or tune again");
        values.push_back(found.mapped());
    }
    if (!unused.empty())
        throw BadInput(source + " have the unknown feature " + quote(unused.begin()->first) +
                       "; remove it, or tune again");
    return target.with_weights(values);
}

const ITunable& tunable(const IEvaluator* evaluator) {
    const auto* found = dynamic_cast<const ITunable*>(evaluator);
    if (found == nullptr)
        throw Unsupported(
            "weights need an evaluator with named features; choose one, or give the game a FeatureSet");
    return *found;
}

}  // namespace gameframe
