# How gameframe builds itself. All of it is scoped to this directory, so a project that uses gameframe inherits none.

option(GAMEFRAME_NATIVE "Tune for this machine's processor; the programs may then not run on others" OFF)
set(GAMEFRAME_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# The same layout as an installation, so that the program finds its modules the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR})
set(GAMEFRAME_MODULE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR}/gameframe)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    # Most of a file's compile time goes on its headers, so files are compiled several at a time.
    set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each target's files in batches")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wnon-virtual-dtor)
    # doctest and Google Benchmark use __COUNTER__, and doctest includes <ciso646>.
    add_compile_options("$<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions;-Wno-cpp>")
endif()
if(GAMEFRAME_NATIVE)
    add_compile_options(-march=native)
endif()
if(GAMEFRAME_SANITIZE)
    add_compile_options(-fsanitize=${GAMEFRAME_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${GAMEFRAME_SANITIZE})
endif()
