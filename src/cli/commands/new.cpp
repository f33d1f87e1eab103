#include <filesystem>
#include <fstream>

#include <boost/algorithm/string/replace.hpp>

#include "cli/context.hpp"
#include "cli/output.hpp"
#include "support/embedded.hpp"

namespace gameframe::cli {
namespace {

namespace fs = std::filesystem;

void require_new_game_name(const std::string& name, const Catalog& catalog) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789_";
    if (allowed.find(name.empty() ? '?' : name.front()) >= 26 ||
        name.find_first_not_of(allowed) != std::string::npos || name.size() > 64)
        throw BadInput(quote(name) +
                       " cannot name a game; use up to 64 lower-case letters, digits and _, "
                       "starting with a letter, as in dots_and_boxes");
    for (const GameEntry* game : catalog.games())
        if (game->name == name)
            throw BadInput("there is already a game called " + name + "; choose another name");
}

void write_starter(const fs::path& folder, const std::string& name) {
    for (const EmbeddedFile& file : starter_files()) {
        std::ofstream out(folder / file.name);
        out << boost::replace_all_copy(std::string(file.contents), "starter", name);
        out.close();
        if (out) continue;
        fs::remove_all(folder);
        throw Error("cannot write " + quote((folder / file.name).string()) + "; is the disk full?");
    }
}

/// `word` as a POSIX shell reads it back.
std::string shell_word(const std::string& word) {
    const bool plain =
        lower_case(word).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-+./") == std::string::npos;
    return plain ? word : '\'' + boost::replace_all_copy(word, "'", "'\\''") + '\'';
}

Status run_new(Context& context) {
    const fs::path folder = context.arguments().operands().front();
    const std::string name = (folder / "").parent_path().filename();
    require_new_game_name(name, context.catalog());
    std::error_code error;
    if (!fs::create_directory(folder, error))
        throw BadInput("cannot create " + quote(folder.string()) + ": " +
                       (error ? error.message() : "it already exists") + "; choose another name or place");
    write_starter(folder, name);

    const fs::path program = fs::read_symlink("/proc/self/exe");
    const std::string with_game = ' ' + name + " --plugin build/" + name + ".so\n";
    print("Wrote a working game in " + printable(folder.string()) + ". Build it and play it:\n\n" + "  cd " +
          shell_word(folder) + '\n' +
          "  cmake -B build -DCMAKE_PREFIX_PATH=" + shell_word(program.parent_path().parent_path()) + '\n' +
          "  cmake --build build\n" + "  " + shell_word(program) + " play" + with_game +
          "\nThen put your own game in rules.hpp. To look for bugs in it:\n\n  ctest --test-dir build "
          "--output-on-failure");
    return Status::done;
}

}  // namespace

Command new_command() {
    return {
        "new",
        "NAME",
        1,
        1,
        "Start a game of your own, in a new folder",
        {},
        "It writes rules, a board, an evaluator, a test and a CMakeLists.txt that already work, and never\n"
        "overwrites. NAME may have a path before it.\n\nExample:\n  gameframe new kalah",
        run_new};
}

}  // namespace gameframe::cli
