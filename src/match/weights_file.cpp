#include "match/weights_file.hpp"

#include <string>

namespace gameframe {
namespace {

std::filesystem::path path_with_room(const std::optional<std::filesystem::path>& path,
                                     const Weights& weights) {
    if (!path)
        return create_first_free([&weights](int number) {
            return weights.game + "-weights" + (number == 1 ? "" : '-' + std::to_string(number)) + ".json";
        });
    weights.require_room(*path);
    return *path;
}

std::filesystem::path back_up(const std::filesystem::path& file) {
    const std::string contents = read_file(file, 64);
    std::filesystem::path backup = create_first_free(
        [&file](int number) { return file.string() + ".~" + std::to_string(number) + '~'; });
    std::error_code no_permissions;
    permissions(backup, status(file).permissions(), no_permissions);
    LockedFile(backup, LockedFile::Hold::briefly).replace(contents);
    return backup;
}

}  // namespace

WeightsFile::WeightsFile(const std::optional<std::filesystem::path>& path, const Weights& weights)
    : made_(!path || !exists(symlink_status(*path))),
      path_(path_with_room(path, weights)),
      locked_(path_, LockedFile::Hold::for_a_run) {}

WeightsFile::~WeightsFile() {
    std::error_code gone;
    if (made_ && file_size(path_, gone) == 0) remove(path_, gone);
}

std::optional<std::filesystem::path> WeightsFile::write(const Weights& weights) {
    weights.require_room(path_);
    const std::string text = weights.text();
    std::optional<std::filesystem::path> backup;
    if (!written_ && has_contents(path_)) backup = back_up(path_);
    locked_.replace(text);
    written_ = true;
    return backup;
}

}  // namespace gameframe
