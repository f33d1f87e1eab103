#include "cli/saver.hpp"

#include <algorithm>

#include <gameframe/match/record_file.hpp>
#include <gameframe/plugin/spec.hpp>

#include "cli/typed_path.hpp"

namespace gameframe::cli {

Saver::Saver(std::function<Record()> current, const Arguments& arguments,
             const std::optional<Record>& resumed)
    : current_(std::move(current)), kept_in_(arguments.text("save")), last_file_(kept_in_) {
    if (const auto file = arguments.text("resume"); file && resumed) {
        saved_.emplace_back(*file, *resumed);
        if (!last_file_) last_file_ = file;
    }
}

void Saver::keep() {
    if (kept_in_) save(*kept_in_);
}

void Saver::keep_while_playing(bool now) {
    if (!now && since_saved_.seconds() < 0.5) return;
    try {
        keep();
    } catch (const std::runtime_error& error) {
        warn(error.what());
    }
}

std::string Saver::obey(std::string_view file) {
    if (file.empty() && !last_file_)
        return "Name a file, as in: save " + Spec::parse(current_().game).name + ".jsonl";
    try {
        const std::string name = file.empty() ? *last_file_ : typed_path(file);
        save(name);
        last_file_ = name;
        return "Saved. To go on later: gameframe play --resume " + printable(shell_word(name));
    } catch (const std::runtime_error& error) {
        return std::string("Not saved: ") + error.what();
    }
}

void Saver::save(const std::string& file) {
    since_saved_ = {};
    const Record record = current_();
    // Names are compared first, since another program may replace the file between two looks at it.
    const auto earlier = std::ranges::find_if(saved_, [&file](const auto& saved) {
        std::error_code absent;
        return weakly_canonical(saved.first, absent) == std::filesystem::weakly_canonical(file, absent) ||
               equivalent(saved.first, file, absent);
    });
    if (earlier == saved_.end()) {
        save_record(file, record);
        saved_.emplace_back(file, record);
    } else {
        save_record(file, record, earlier->second);
        earlier->second = record;
    }
}

}  // namespace gameframe::cli
