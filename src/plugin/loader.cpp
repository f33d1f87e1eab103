#include <cstdlib>
#include <set>

#include <dlfcn.h>

#include <gameframe/plugin/loader.hpp>
#include <gameframe/plugin/module.hpp>

namespace gameframe {

namespace fs = std::filesystem;

void load_module(Catalog& catalog, const fs::path& file) {
    std::error_code error;
    const std::string source = fs::canonical(file, error).string();
    if (error) throw BadInput("cannot open the module " + quote(file.string()) + ": " + error.message());
    if (catalog.has_source(source)) return;

    const std::string remedy = "; give the .so file that gameframe_add_game() builds";
    if (!fs::is_regular_file(source)) throw BadInput(quote(source) + " is not a file" + remedy);
    void* library = dlopen(source.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) throw BadInput("cannot load the module " + printable(dlerror()) + remedy);

    const auto* abi = static_cast<const char*>(dlsym(library, "gameframe_abi"));
    void* entry = dlsym(library, "gameframe_register");
    if (abi == nullptr || entry == nullptr)
        throw BadInput(quote(source) + " is not a gameframe module: it has no GAMEFRAME_MODULE" + remedy);
    if (std::string_view(abi) != GAMEFRAME_ABI)
        throw BadInput(quote(source) + " was built for " + quote(abi) +
                       ", and this program for '" GAMEFRAME_ABI
                       "'; rebuild the module against this gameframe");
    catalog.add(*reinterpret_cast<void (*)(Registry&)>(entry), source);
}

void load_module_folder(Catalog& catalog, const fs::path& folder) {
    std::error_code error;
    std::set<fs::path> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error))
        if (entry.path().extension() == ".so") files.insert(entry.path());
    if (error)
        throw BadInput("cannot read the module folder " + quote(folder.string()) + ": " + error.message());
    for (const fs::path& file : files) load_module(catalog, file);
}

void load_default_modules(Catalog& catalog) {
    const fs::path installed =
        fs::read_symlink("/proc/self/exe").parent_path() / GAMEFRAME_MODULES_FROM_PROGRAMS;
    if (fs::is_directory(installed)) load_module_folder(catalog, installed);

    const char* path = std::getenv("GAMEFRAME_PLUGIN_PATH");
    for (const std::string_view place : split(path != nullptr ? path : "", ':')) {
        if (place.empty()) continue;
        if (!fs::exists(place))
            throw BadInput("GAMEFRAME_PLUGIN_PATH names " + quote(place) +
                           ", which does not exist; correct or unset it");
        if (fs::is_directory(place))
            load_module_folder(catalog, place);
        else
            load_module(catalog, place);
    }
}

}  // namespace gameframe
