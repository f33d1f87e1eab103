# gameframe_add_game(NAME SOURCES file... [INCLUDE folder...] [LINK library...])
#
# Compiles the sources once, for two targets:
#   NAME_game    a static library, to link into programs and tests
#   NAME_module  NAME.so, which the gameframe program loads
function(gameframe_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 game "" "" "SOURCES;INCLUDE;LINK")
    if(NOT name MATCHES "^[a-z][a-z0-9_]*$" OR NOT game_SOURCES OR game_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "Write gameframe_add_game(NAME SOURCES file... [INCLUDE folder...] [LINK library...]), "
                            "with a NAME of lower-case letters, digits and underscores.")
    endif()

    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        message(NOTICE "gameframe: ${name} will search many times slower without -DCMAKE_BUILD_TYPE=Release.")
    endif()

    add_library(${name}_game STATIC ${game_SOURCES})
    target_compile_definitions(${name}_game PRIVATE GAMEFRAME_MODULE_NAME=${name})
    target_link_libraries(${name}_game PUBLIC gameframe::core ${game_LINK})
    foreach(folder IN LISTS game_INCLUDE)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        target_include_directories(${name}_game PUBLIC $<BUILD_INTERFACE:${folder}>)
    endforeach()
    set_target_properties(${name}_game PROPERTIES
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

    add_library(${name}_module MODULE $<TARGET_OBJECTS:${name}_game>)
    target_link_libraries(${name}_module PRIVATE gameframe::core ${game_LINK})
    set_target_properties(${name}_module PROPERTIES OUTPUT_NAME ${name} PREFIX "" SUFFIX .so LINKER_LANGUAGE CXX)
    if(GAMEFRAME_MODULE_OUTPUT_DIRECTORY)
        set_target_properties(${name}_module PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${GAMEFRAME_MODULE_OUTPUT_DIRECTORY})
    endif()

    set_property(GLOBAL APPEND PROPERTY GAMEFRAME_GAME_NAMES ${name})
endfunction()
