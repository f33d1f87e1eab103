# Keeps plugin/layout.hpp current: a hash of the code in each header whose types cross between a module and a
# program. It is in the source tree, so that the headers work without CMake. Run this alone with cmake -P.
cmake_minimum_required(VERSION 4.4)
block()
    cmake_path(SET rooms NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../include/gameframe)
    set(layout_header ${rooms}/plugin/layout.hpp)
    file(GLOB_RECURSE headers ${rooms}/support/*.hpp ${rooms}/core/*.hpp ${rooms}/search/*.hpp ${rooms}/plugin/*.hpp)
    list(REMOVE_ITEM headers ${layout_header})
    if(NOT CMAKE_SCRIPT_MODE_FILE)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
    endif()

    set(hash "")
    foreach(header IN LISTS headers)
        file(READ ${header} code)
        string(REGEX REPLACE "//[^\n]*|[ \t\r\n]+" "" code "${code}")
        string(SHA256 hash "${hash}${code}")
    endforeach()
    string(SUBSTRING ${hash} 0 12 hash)

    set(text "#pragma once

/// A hash of the headers that modules and programs share. cmake/Layout.cmake writes this file.
#define GAMEFRAME_LAYOUT \"${hash}\"
")
    file(READ ${layout_header} written)
    if(NOT written STREQUAL text)
        file(WRITE ${layout_header} "${text}")
    endif()
endblock()
