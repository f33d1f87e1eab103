cmake_minimum_required(VERSION 4.4)
project(fetched LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(gameframe GIT_REPOSITORY ${GAMEFRAME_URL} GIT_TAG ${GAMEFRAME_TAG})
FetchContent_MakeAvailable(gameframe)

add_subdirectory(${GAME} game)

add_executable(linked linked.cpp)
target_link_libraries(linked PRIVATE my_game_game)
