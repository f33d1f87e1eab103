# Modules as a stranger would write them, built where the programs do not look.
foreach(name extension foreign_abi no_entry)
    add_library(${name} MODULE EXCLUDE_FROM_ALL modules/${name}.cpp)
    target_link_libraries(${name} PRIVATE gameframe::core)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/games/flip/include)
    set_target_properties(${name} PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden)
endforeach()

add_test_program(plugin LINK gameframe::runtime flip_game tictactoe_game NEEDS extension foreign_abi no_entry flip_module)
target_compile_definitions(plugin_tests PRIVATE
    TEST_MODULES="${CMAKE_CURRENT_BINARY_DIR}" FLIP_MODULE="$<TARGET_FILE:flip_module>")
