cmake_minimum_required(VERSION 4.4)
project(starter LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)  # searches are many times slower without it
endif()
if(NOT TARGET gameframe::core)
    find_package(gameframe REQUIRED COMPONENTS core)
endif()

# Builds starter.so for the gameframe program, and the library starter_game for programs of your own.
gameframe_add_game(starter SOURCES module.cpp)

enable_testing()
add_executable(starter_test test.cpp)
target_link_libraries(starter_test PRIVATE gameframe::core)
add_test(NAME starter COMMAND starter_test)
