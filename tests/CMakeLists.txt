find_package(doctest CONFIG)
if(NOT doctest_FOUND)
    message(STATUS "doctest is not installed, so there are no tests; scripts/test installs it")
    return()
endif()

add_custom_target(tests)

# Tests are not optimised: building them takes far longer than running them.
add_compile_options($<$<CONFIG:Release>:-O0>)
add_compile_definitions(DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

add_library(test_main STATIC EXCLUDE_FROM_ALL support/main.cpp support/program.cpp)
set_property(SOURCE support/program.cpp PROPERTY COMPILE_DEFINITIONS
    PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
set_target_properties(test_main PROPERTIES UNITY_BUILD OFF) # so that a benchmark can bring its own main
target_include_directories(test_main PUBLIC .)
target_link_libraries(test_main PUBLIC doctest::doctest gameframe::core Boost::json)

# Nearly every test reads these, so they are compiled once.
target_precompile_headers(test_main PRIVATE <gameframe/game.hpp> <gameframe/gameframe.hpp>)

# add_test_program(NAME [LINK library...] [NEEDS target...]): NAME_tests, from this folder's *_test.cpp files.
function(add_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "LINK;NEEDS")
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    add_executable(${name}_tests EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(${name}_tests PRIVATE test_main ${test_LINK})
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${name}_tests REUSE_FROM test_main)
    endif()
    set_target_properties(${name}_tests PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests UNITY_BUILD_BATCH_SIZE 0)
    if(test_NEEDS)
        add_dependencies(${name}_tests ${test_NEEDS})
    endif()
    add_dependencies(tests ${name}_tests)
    add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CMakeLists.txt)
list(FILTER lists EXCLUDE REGEX "^(CMakeLists.txt|package/)")
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
