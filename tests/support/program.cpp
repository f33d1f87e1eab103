#include "support/program.hpp"

#include <fstream>
#include <sstream>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gameframe::test {

Scratch::Scratch() {
    std::string pattern = std::filesystem::temp_directory_path() / "gameframe-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::system_error(errno, std::generic_category(), pattern);
    folder_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view contents) const {
    std::ofstream(path(name), std::ios::binary) << contents;
    return path(name);
}

std::string read_file(const std::filesystem::path& file) {
    std::ostringstream contents;
    contents << std::ifstream(file, std::ios::binary).rdbuf();
    return contents.str();
}

std::string program_path(std::string_view name) { return std::filesystem::path(PROGRAM_FOLDER) / name; }
std::string source_path(std::string_view relative) { return std::filesystem::path(SOURCE_FOLDER) / relative; }

Run run(const std::vector<std::string>& command, std::string_view input) {
    const Scratch scratch;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, scratch.write("in", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, scratch.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, scratch.write("err", "").c_str(), O_WRONLY, 0);

    std::vector<std::string> words = command;
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments.front(), &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw std::system_error(error, std::generic_category(), command.front());

    int status = 0;
    waitpid(child, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(scratch.path("out")),
            read_file(scratch.path("err"))};
}

Run run_gameframe(std::vector<std::string> arguments, std::string_view input) {
    arguments.insert(arguments.begin(), program_path("gameframe"));
    return run(arguments, input);
}

}  // namespace gameframe::test
