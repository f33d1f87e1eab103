#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>

#include "support/files.hpp"
#include "train/model_files.hpp"

namespace gameframe::train {

/// Reads each model once, however many players use it. Several threads may use it at once.
class ModelShelf {
public:
    /// Null if the file is of another kind. @throws BadInput unless the model fits the game.
    std::shared_ptr<const IModel> from_file(const std::filesystem::path& file, const GameSetup& setup) {
        if (file.extension() != ".safetensors" && !is_model_file(file)) return nullptr;
        const std::scoped_lock lock(mutex_);
        const std::string name = quote(file.string());
        Entry& entry = files_[file];
        std::error_code unreadable;  // reading it will tell why
        if (const auto written = last_write_time(file, unreadable); !entry.model || entry.written != written)
            entry = {model_in(read_file(file, largest_model_megabytes), name), written};
        return fitted(entry, setup, name);
    }

    /// Null if the model is for another game or other options. @throws BadInput if the encoding has changed.
    std::shared_ptr<const IModel> built_in(std::string_view bytes, const GameSetup& setup) {
        const std::scoped_lock lock(mutex_);
        const std::string name = "the MODEL that is built into the game";
        Entry& entry = built_in_[bytes.data()];
        if (!entry.model) entry.model = model_in(bytes, name);
        return is_meant_for(*entry.model, setup) ? fitted(entry, setup, name) : nullptr;
    }

private:
    struct Entry {
        std::shared_ptr<const IModel> model;
        std::filesystem::file_time_type written;
        std::string fits{};  // the GAME text that it was last found to fit
    };

    static std::shared_ptr<const IModel> fitted(Entry& entry, const GameSetup& setup,
                                                const std::string& name) {
        if (entry.fits != setup.text()) require_fit(*entry.model, setup, name);
        entry.fits = setup.text();
        return entry.model;
    }

    std::mutex mutex_;
    std::map<std::filesystem::path, Entry> files_;
    std::map<const void*, Entry> built_in_;
};

}  // namespace gameframe::train
