# Games to confirm a change of the searches on. They are built only when named, as in `--target amazons_module`,
# and are kept apart from the bundled games.
set(GAMEFRAME_MODULE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench/games)
get_property(bundled GLOBAL PROPERTY GAMEFRAME_GAME_NAMES)
gameframe_add_game(amazons SOURCES amazons.cpp)
gameframe_add_game(breakthrough SOURCES breakthrough.cpp)
set_property(GLOBAL PROPERTY GAMEFRAME_GAME_NAMES ${bundled})
