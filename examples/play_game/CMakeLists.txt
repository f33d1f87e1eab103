cmake_minimum_required(VERSION 4.4)
project(play_game LANGUAGES CXX)

if(NOT TARGET gameframe::runtime)
    find_package(gameframe REQUIRED COMPONENTS runtime)
endif()

add_executable(play_game play_game.cpp)
target_link_libraries(play_game PRIVATE gameframe::runtime)
