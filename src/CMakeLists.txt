if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "gameframe needs GCC 16, and this is ${CMAKE_CXX_COMPILER_VERSION}. Name a newer one in CXX.")
endif()
gameframe_find_dependencies(runtime REQUIRED)

# Nothing here runs inside a search, so a lighter optimisation saves build time and costs no speed.
add_compile_options($<$<CONFIG:Release>:-O1>)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp plugin/*.cpp match/*.cpp net/*.cpp search/*.cpp search/retrograde/*.cpp
    equilibrium/*.cpp)
add_library(gameframe_runtime STATIC ${sources})
add_library(gameframe::runtime ALIAS gameframe_runtime)
target_link_libraries(gameframe_runtime PUBLIC gameframe::core PRIVATE Boost::json pugixml::pugixml SQLite3::SQLite3 ${CMAKE_DL_LIBS})
target_include_directories(gameframe_runtime PRIVATE .)
set_target_properties(gameframe_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD_BATCH_SIZE 0)

# The exceptions: the referee is most of the work in a match of quick players, and a solver is all of its own.
set_source_files_properties(match/tournament.cpp search/retrograde/retrograde_solver.cpp equilibrium/cfr.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2> SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(train)

file(RELATIVE_PATH modules ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/gameframe)
target_compile_definitions(gameframe_runtime PRIVATE GAMEFRAME_MODULES_FROM_PROGRAMS="${modules}")

add_subdirectory(web)
add_subdirectory(cli)
