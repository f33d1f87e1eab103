# gameframe_add_game(NAME SOURCES file... [INCLUDE folder...] [LINK library...] [MODEL file])
#
# Compiles the sources once, for two targets:
#   NAME_game    a static library, to link into programs and tests
#   NAME_module  NAME.so, which the gameframe program loads
#
# A MODEL from `gameframe train` is built in, and becomes the game's default evaluator. The function
# `std::string_view NAME_model()` gives its bytes.
function(gameframe_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 game "" "MODEL" "SOURCES;INCLUDE;LINK")
    if(NOT name MATCHES "^[a-z][a-z0-9_]*$" OR NOT game_SOURCES OR game_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "Write gameframe_add_game(NAME SOURCES file... [INCLUDE folder...] [LINK library...] [MODEL file]), "
                            "with a NAME of lower-case letters, digits and underscores.")
    endif()

    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        message(NOTICE "gameframe: ${name} will search many times slower without -DCMAKE_BUILD_TYPE=Release.")
    endif()

    add_library(${name}_game STATIC ${game_SOURCES})
    target_compile_definitions(${name}_game PRIVATE GAMEFRAME_MODULE_NAME=${name})
    target_link_libraries(${name}_game PUBLIC gameframe::core ${game_LINK})
    if(game_MODEL)
        gameframe_embed_model(${name} ${game_MODEL})
    endif()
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

function(gameframe_embed_model name model)
    cmake_path(ABSOLUTE_PATH model NORMALIZE)
    if(NOT EXISTS ${model})
        message(FATAL_ERROR "gameframe: there is no MODEL ${model}. Build without it, and run gameframe train.")
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${model})
    file(SIZE ${model} size)
    file(READ ${model} bytes HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")

    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}_model.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <string_view>
#pragma GCC diagnostic ignored "-Woverlength-strings"
std::string_view @name@_model() { return {"@bytes@", @size@}; }  // NOLINT
]])
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(${name}_game PRIVATE ${source})
    target_compile_definitions(${name}_game PRIVATE GAMEFRAME_MODULE_MODEL=${name}_model)
endfunction()
