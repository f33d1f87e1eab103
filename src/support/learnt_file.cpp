#include "support/learnt_file.hpp"

#include <string>
#include <utility>

namespace gameframe {
namespace {

std::filesystem::path path_with_room(const std::optional<std::filesystem::path>& path,
                                     const std::filesystem::path& usual,
                                     const LearntFile::RoomCheck& require_room) {
    if (!path)
        return create_first_free([&usual](int number) {
            return usual.stem().string() + (number == 1 ? "" : '-' + std::to_string(number)) +
                   usual.extension().string();
        });
    require_room(*path);
    return *path;
}

std::filesystem::path back_up(const std::filesystem::path& file) {
    const std::string contents = read_file(file, largest_model_megabytes);
    std::filesystem::path backup = create_first_free(
        [&file](int number) { return file.string() + ".~" + std::to_string(number) + '~'; });
    std::error_code no_permissions;
    permissions(backup, status(file).permissions(), no_permissions);
    LockedFile(backup, LockedFile::Hold::briefly).replace(contents);
    return backup;
}

}  // namespace

LearntFile::LearntFile(const std::optional<std::filesystem::path>& path, const std::filesystem::path& usual,
                       RoomCheck require_room)
    : require_room_(std::move(require_room)),
      made_(!path || !exists(symlink_status(*path))),
      path_(path_with_room(path, usual, require_room_)),
      locked_(path_, LockedFile::Hold::for_a_run) {}

LearntFile::~LearntFile() {
    std::error_code gone;
    if (made_ && file_size(path_, gone) == 0) remove(path_, gone);
}

std::optional<std::filesystem::path> LearntFile::write(std::string_view contents) {
    require_room_(path_);
    std::optional<std::filesystem::path> backup;
    if (!written_ && has_contents(path_)) backup = back_up(path_);
    locked_.replace(contents);
    written_ = true;
    return backup;
}

}  // namespace gameframe
