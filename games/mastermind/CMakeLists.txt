gameframe_find_dependencies(mastermind REQUIRED)

gameframe_add_game(mastermind
    SOURCES src/board.cpp src/census.cpp src/code.cpp src/consistent_codes.cpp src/module.cpp
            src/players.cpp src/rules.cpp src/scoring.cpp src/view.cpp
            src/search/one_step.cpp src/search/optimal.cpp src/search/strategy.cpp src/search/symmetry.cpp
            src/search/total_bounds.cpp
    INCLUDE include
    LINK hwy::hwy)

# Highway includes scoring.cpp again for each instruction set.
target_include_directories(mastermind_game PRIVATE src)
set_source_files_properties(src/scoring.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Unoptimised vector code is a hundred times slower, which is too slow to test. The module holds only the
# generic searches, which take longer to optimise than to run.
if(GAMEFRAME_SANITIZE)
    target_compile_options(mastermind_game PRIVATE -O1)
    set_source_files_properties(src/module.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
