add_test_program(compile_errors)
target_compile_definitions(compile_errors_tests PRIVATE COMPILER="${CMAKE_CXX_COMPILER}"
    BOOST_HEADERS="$<TARGET_PROPERTY:Boost::headers,INTERFACE_INCLUDE_DIRECTORIES>")

# With no mistake chosen, the game must compile.
target_sources(compile_errors_tests PRIVATE mistaken_game.cpp)
