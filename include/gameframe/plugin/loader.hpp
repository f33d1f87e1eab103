#pragma once

#include <filesystem>

#include <gameframe/plugin/catalog.hpp>

namespace gameframe {

/// Adds the module in `file`, unless it is there already. Modules are never unloaded.
/// @throws BadInput if the file is no module, was built for another ABI, or claims a name that is taken.
void load_module(Catalog& catalog, const std::filesystem::path& file);

/// Adds each `.so` file in `folder`, in the order of their names.
void load_module_folder(Catalog& catalog, const std::filesystem::path& folder);

/// Adds the modules installed with the running program, in `../lib/gameframe`, and then the files and folders
/// that GAMEFRAME_PLUGIN_PATH lists, with colons between them.
void load_default_modules(Catalog& catalog);

}  // namespace gameframe
