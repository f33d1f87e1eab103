#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <gameframe/core/linear_evaluator.hpp>

namespace gameframe {

/// What a weights file holds.
struct Weights {
    std::string game;  ///< Its name, without options.
    std::string evaluator;
    std::vector<std::pair<std::string, float>> by_feature{};

    /// Reads a file of up to 64 MB. @throws BadInput
    static Weights read(const std::filesystem::path& file);
    /// @throws BadInput unless the file is absent, empty, or holds weights for the same game and evaluator.
    void require_room(const std::filesystem::path& file) const;
    /// What `write` writes.
    std::string text() const;
    /// Writes the file in one step, if there is room. @throws BadInput, or Error if the disk fails.
    void write(const std::filesystem::path& file) const;

    /// The evaluator `base` with these weights. @throws BadInput unless it has exactly these features.
    std::shared_ptr<const IEvaluator> applied_to(const IEvaluator* base) const;
};

/// @throws Unsupported if `evaluator` is null or has no named features.
const ITunable& tunable(const IEvaluator* evaluator);

}  // namespace gameframe
