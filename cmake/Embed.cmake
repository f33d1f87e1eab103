# embed_folder(TARGET FUNCTION FOLDER): compiles FOLDER's text files into TARGET, behind the FUNCTION that
# src/support/embedded.hpp declares. A change to one of them makes the build configure itself again.
function(embed_folder target function folder)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB names CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${folder} ${folder}/*)
    set(entries "")
    foreach(name IN LISTS names)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
        file(READ ${folder}/${name} contents)
        string(APPEND entries "{\"${name}\", R\"embedded(${contents})embedded\"},\n")
    endforeach()

    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "support/embedded.hpp"
std::vector<gameframe::EmbeddedFile> gameframe::@function@() { return {
@entries@}; }
]])
    target_sources(${target} PRIVATE ${source})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()
